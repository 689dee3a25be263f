# The fields are those of `Trial` in python/numerola/rules/journey/story.py.

- id: average_storm
  hero: aino
  skill: average_storm
  questions:
    - {topic: mean}
    - {topic: mean, level: 2}
    - {topic: mean, level: 2}
  passed:
    - speaker: tilda
      text: Focus the storm on a crowd, and find the mean of their health. Whoever sticks out above it gets trimmed.

- id: chancewood_flurry
  hero: kai
  skill: chancewood_flurry
  questions:
    - {topic: quick_chance, seconds: 20}
    - {topic: quick_chance, seconds: 20}
    - {topic: quick_chance, seconds: 15}
  passed:
    - speaker: ren
      text: Good. Focus your Flurry, and every right chance adds a hit. Fraction, decimal or per cent, as you like.

- id: jinx
  hero: onni
  skill: jinx
  questions:
    - {topic: complement}
    - {topic: complement, level: 2}
  passed:
    - speaker: onni
      text: Five in eight that I lose. I only ever looked at the other three.
    - speaker: hannu
      text: So did I, my boy. Now Jinx a foe before your friends strike, and let it have the bad day.

- id: tildas_log
  name: Tilda's mushroom log
  icon: mushroom_log
  gold: 20
  questions:
    - {topic: mean_or_median, level: 2}
    - {topic: mean_or_median, level: 3}
  passed:
    - speaker: tilda
      text: So one odd day drags the mean along, and the median hardly stirs. I shall promise Pekka the median.
    - speaker: aino
      text: People do that too. They remember their one big win, and forget all the ordinary days.

- id: dice_storm
  hero: onni
  skill: dice_storm
  questions:
    - {topic: two_dice}
    - {topic: two_dice, level: 2}
  passed:
    - speaker: hannu
      text: Bravo! Focus your Dice Storm, work out the chance, and then watch the dice. Likely is not certain!

- id: lucky_step
  hero: kai
  skill: lucky_step
  questions:
    - {topic: data_range}
    - {topic: data_range, level: 2}
  passed:
    - speaker: ren
      text: Focus it on a foe. The wider the gap between their strongest and their weakest, the harder you land.
    - speaker: kai
      text: Why is it called Lucky Step?
    - speaker: ren
      text: Nobody came to my class on Carefully Calculated Step.

- id: chancewood_mend
  hero: aino
  skill: chancewood_mend
  questions:
    - {topic: median}
    - {topic: median, level: 2}
  passed:
    - speaker: tilda
      text: Not too weak and not too strong. Focus your Mend, pick the middle dose, and it heals far more.

- id: fortunes_favour
  hero: onni
  skill: fortunes_favour
  questions:
    - {topic: expected_value}
    - {topic: expected_value, level: 2}
  passed:
    - speaker: onni
      text: Wait. Gold pays 4 coins, three times in eight. That's a coin and a half a spin. And a spin costs 2!
    - speaker: hannu
      text: Half a coin lost, on average, every spin. That is how I lost a circus, my boy. Half a coin at a time.
    - speaker: hannu
      text: Put it to better use. Work out the blows that a friend can expect, and give them a shield to match.

- id: lucky_strike
  hero: kai
  skill: lucky_strike
  questions:
    - {topic: quick_chance, level: 2, seconds: 25}
    - {topic: quick_chance, level: 2, seconds: 20}
    - {topic: quick_chance, level: 3, seconds: 25}
  passed:
    - speaker: ren
      text: Stand next to her and name the chance. People will call it luck. Let them.

- id: chancewood_unbind
  hero: aino
  skill: chancewood_unbind
  questions:
    - {topic: simple_chance, level: 2}
    - {topic: complement, level: 2}
    - {topic: both_events}
  passed:
    - speaker: tilda
      text: Count all the outcomes, count the good ones, divide. Unbind works from afar, and never hurries you.

- id: chancewood_gate
  icon: wheel_gate
  questions:
    - {topic: spinners, level: 2}
    - {topic: spinners, level: 3}
  passed:
    - speaker: wheel_gate
      text: YOU WORKED IT OUT! Everyone else just picks their favourite colour. Madame will be so... oh, go in!
