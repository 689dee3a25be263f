# The fields are those of `Land` in python/numerola/rules/journey/story.py.
# The map, the people's places and the enemies are in scenes/lands/tidewatch/.

id: tidewatch
name: Tidewatch
party: [kai, aino, meri]

areas:
  - id: harbour
    name: Tidewatch Harbour
    music: tidewatch_harbour
    arrival:
      - speaker: kai
        text: The timetable says low tide. The timetable is under water.
      - speaker: meri
        text: It has been high tide for nine days. I'm Meri, a navigator. You two look like people who fix things.
      - speaker: aino
        text: I fix them. He comes too. Where do we start?
      - speaker: meri
        text: With Keeper Vilho. And quickly, please. Three ships are missing, and my father steers one of them.
  - id: cliffs
    name: Gull Cliffs
    music: tidewatch_cliffs
    arrival:
      - speaker: kai
        text: We fought our way here. How are our teachers ahead of us, and dry?
      - speaker: aava
        text: You walked the two legs. We sailed the hypotenuse.
  - id: reef
    name: Shipwreck Reef
    music: tidewatch_reef
    arrival:
      - speaker: meri
        text: That wreck... No. Wrong figurehead. It has lain here for a hundred years.
      - speaker: aino
        text: You can breathe now, Meri. And when you are ready, I would like my hand back.
  - id: rock
    name: Lighthouse Rock
    music: tidewatch_reef
    arrival:
      - speaker: meri
        text: Three lanterns, out in the dark! They are afloat, but without the beam they can't find the channel.
      - speaker: aino
        text: If the beam turns, the tide falls and they are wrecked. If it stays, they are lost.
      - speaker: kai
        text: Then we need a second light. Such as the one on that gate?

goals:
  - {text: Talk to Keeper Vilho, at: vilho, area: harbour, until: met_vilho}
  - {text: Learn Sine Wave from Keeper Vilho, at: vilho, area: harbour, until: sine_wave}
  - {text: Learn Tide Step from Master Ren, at: ren, area: harbour, until: tide_step}
  - {text: Learn Take Bearing from Captain Aava, at: aava, area: harbour, until: take_bearing}
  - {text: Cross the Tidepools, at: pools, area: harbour, until: pools}
  - {text: Learn Mend from Keeper Vilho, at: vilho, area: cliffs, until: tidewatch_mend}
  - {text: Learn Flurry from Master Ren, at: ren, area: cliffs, until: tidewatch_flurry}
  - {text: Learn Tidal Wave from Captain Aava, at: aava, area: cliffs, until: tidal_wave}
  - {text: Climb the Gull Cliffs for a view of the Great Light, at: cliffs, area: cliffs, until: cliffs}
  - {text: Learn Beacon from Captain Aava, at: aava, area: reef, until: beacon}
  - {text: Search Shipwreck Reef for the three ships, at: reef, area: reef, until: reef}
  - {text: Learn Tide Strike from Master Ren, at: ren, area: rock, until: tide_strike}
  - {text: Learn Unbind from Keeper Vilho, at: vilho, area: rock, until: tidewatch_unbind}
  - {text: Guide the ships with the Beacon Gate, at: beacon_gate, area: rock, until: tidewatch_gate}
  - {text: Get the Tide Serpent to let go, at: boss, area: rock, until: boss}
  - {text: Bring the news to Keeper Vilho at the gate, at: vilho, area: rock, until: home}

side_goals:
  - text: Measure the lighthouse for Keeper Vilho
    at: vilho
    area: harbour
    after: sine_wave
    until: lighthouse_survey

stages:
  - id: pools
    name: Tidepools
    gold: 15
    needs_any: [sine_wave, tide_step, take_bearing]
    too_early:
      - speaker: meri
        text: Those claws can open a rowing boat. Let's learn a skill in the harbour first.
    opening:
      - speaker: meri
        text: 'Tide Crabs. The sea has stopped, but they still keep the old rhythm: high, middle, low, middle.'
      - speaker: aino
        text: That is sin 90°, sin 180°, sin 270°, sin 360°. Keep away at the crest, and close in at the trough!
    victory:
      - speaker: meri
        text: Look at the tide pole. The water stands exactly at the top mark. Not a finger above or below.
      - speaker: aino
        text: So sin θ = 1. A broken lamp could stop anywhere. Why would it stop just there?
    defeat:
      - speaker: meri
        text: They pinch hardest in rounds 1 and 5. Let them come to us, and Focus a Sine Wave through the lot.

  - id: cliffs
    name: Gull Cliffs
    gold: 15
    opening:
      - speaker: kai
        text: That gull has its own thundercloud. And my sandwich.
      - speaker: meri
        text: No ebb, no mussels. They are starving. Shoot the gulls, and don't touch the urchins without a Focus.
    victory:
      - speaker: meri
        text: There's the Great Light, at 90° on my sextant. And something huge is coiled round it, trembling.
      - speaker: kai
        text: The Tide Serpent! Is it trying to drown the town?
      - speaker: aino
        text: That isn't rage. My arms shake like that when I've carried something heavy for too long.
    defeat:
      - speaker: aino
        text: 'Gulls first: they hit harder from above. Then Focus on the urchins, past both armour and spines.'

  - id: reef
    name: Shipwreck Reef
    gold: 15
    opening:
      - speaker: kai
        text: What a lovely song. I might just step a little closer to the edge...
      - speaker: meri
        text: Kai! It's a Siren. She wants fresh wrecks, and she heals her crew. Silence her first!
    victory:
      - speaker: meri
        text: A bottle, in Father's writing! "Blown inside the reef. One metre under the keel. Dreading the ebb."
      - speaker: aino
        text: The tide's amplitude is two metres. From crest to trough it falls four. They would be on the rocks.
      - speaker: meri
        text: But the ebb never came. Oh. The Serpent isn't drowning the town. It is holding up the ships.
    defeat:
      - speaker: meri
        text: Plain hits bounce off those barrels. Focus on the Siren, and raise a Beacon before the tide peaks.

  - id: boss
    name: Tide Serpent
    gold: 30
    music: tidewatch_boss
    needs_any: [tide_strike, tidewatch_unbind]
    too_early:
      - speaker: aino
        text: Nothing we know can break that seal. Ren and Vilho are waiting by the gate.
    opening:
      - speaker: meri
        text: The ships are out! You saved them. You can let go now!
      - speaker: tide_serpent
        text: SO THE SIREN SANG, TOO. Nine days I have stared into this lamp. I see no ships. I WILL HOLD.
      - speaker: tide_serpent
        text: And I have been the crest so long that I forget the rest. From here, EVERY WAY IS DOWN.
      - speaker: aino
        text: It is blinded, worn out and scared. A song can lie, but a proof can't. Let's show it, seal by seal.
    victory:
      - speaker: tide_serpent
        text: I am slipping. One half... zero... less than nothing. Is this where I end?
      - speaker: aino
        text: That's only 270°. Keep going. sin(θ + 360°) = sin θ, for every θ there is. You always come back.
      - speaker: tide_serpent
        text: I am... rising. I had forgotten. The trough is where I rest.
      - speaker: meri
        text: You carried my father for nine days. Next time, call us. Nobody should hold up a sea alone.
    defeat:
      - speaker: meri
        text: It strikes hardest at high tide, so spread out and raise a Beacon. A broken seal costs it a turn.

# A person says the first of their conversations that fits.
conversations:
  - person: vilho
    after: [boss]
    before: [home]
    mark: home
    lines:
      - speaker: vilho
        text: 'She turns! And smell that: mud, weed and old mussels. Low tide! I could weep.'
      - speaker: aava
        text: A signal from the harbour, navigator. "Three ships in. All hands well. Who plotted that course?"
      - speaker: meri
        text: 'Answer: "Your daughter. You are nine days late for supper." ...It''s only spray in my eyes.'
      - speaker: vilho
        text: Keep the Lens, all of you. And when you are at your lowest, remember that it's only 270°.
  - person: vilho
    before: [met_vilho]
    mark: met_vilho
    lines:
      - speaker: vilho
        text: My little lighthouse only blinks. But the Great Light, out on the Rock, turns the sea itself.
      - speaker: vilho
        text: 'Its beam goes round like a wheel, and the tide follows the height of its tip. Up, down: a wave.'
      - speaker: vilho
        text: On the night of the storm it stopped. No beam for the ships, and no ebb for us. There's a cod in my cellar.
      - speaker: vilho
        text: Take my Trig Lens. It's the Great Light in small, and it fits in your Notebook. Then come for a lesson.
  - person: vilho
    before: [sine_wave]
    lines:
      - speaker: vilho
        text: Tilt a beam of length 1 by the angle θ. Its tip is sin θ high and cos θ along. That's the whole secret.
      - speaker: vilho
        text: Ten times the beam, ten times the triangle. So a side is the hypotenuse times the sine or the cosine.
    trial: sine_wave
  - person: vilho
    after: [pools]
    before: [tidewatch_mend]
    lines:
      - speaker: vilho
        text: Sine and cosine are the legs of a triangle whose hypotenuse is 1. So their squares add up to 1.
      - speaker: vilho
        text: Know one, and you know what is missing from the whole. Mending is no more than that.
    trial: tidewatch_mend
  - person: vilho
    after: [reef]
    before: [tidewatch_unbind]
    lines:
      - speaker: vilho
        text: Those seals go past 90°, where triangles give up. The circle doesn't. Cosine is x, and sine is y.
      - speaker: vilho
        text: Mirror the angle into the first quadrant for the size. Then look where the tip really is, for the sign.
    trial: tidewatch_unbind
  - person: vilho
    after: [sine_wave]
    before: [lighthouse_survey]
    lines:
      - speaker: vilho
        text: A favour, if you have time. The ministry wants the height of my lighthouse, and I get dizzy on a doormat.
      - speaker: vilho
        text: Pace out a distance and sight the top. The height is the distance times tan θ. The Lens has the tangent.
    trial: lighthouse_survey
  - person: vilho
    after: [home]
    lines:
      - speaker: vilho
        text: Up, down, up, down. Forty years I called it dull. I take back every word.
  - person: vilho
    lines:
      - speaker: vilho
        text: When in doubt, open the Lens and turn the beam. I have named the cod Pythagoras, by the way.

  - person: ren
    before: [tide_step]
    lines:
      - speaker: ren
        text: I am on holiday, Kai. But very well. Stand in the angle. One leg touches you, and one lies opposite.
      - speaker: ren
        text: Sine is opposite over hypotenuse. Cosine is adjacent over hypotenuse. Tangent is opposite over adjacent.
      - speaker: ren
        text: SOH CAH TOA. It also makes a fine battle cry.
    trial: tide_step
  - person: ren
    after: [pools]
    before: [tidewatch_flurry]
    lines:
      - speaker: ren
        text: On wet rock, your old Flurry will land you on your back. Here a blade must know its angle.
      - speaker: ren
        text: Sine is height, cosine is reach. Turn the beam to what I call, before the sand runs out.
    trial: tidewatch_flurry
  - person: ren
    after: [reef]
    before: [tide_strike]
    lines:
      - speaker: ren
        text: 'A ninja carries three sines: 1/2, √2/2 and √3/2, for 30°, 45° and 60°. Do you see the 1, 2, 3?'
      - speaker: ren
        text: The cosines are the same three, walking backwards. Know them, and one blow opens a seal.
    trial: tide_strike
  - person: ren
    after: [boss]
    lines:
      - speaker: ren
        text: Even the sea must breathe out. Remember that, Kai. Now, my holiday.
  - person: ren
    lines:
      - speaker: ren
        text: I came to lie on the beach. I am told that it is down there somewhere.

  - person: aava
    before: [take_bearing]
    lines:
      - speaker: aava
        text: You want to go after him, navigator. I would too. But I send nobody out who can't take a bearing.
      - speaker: aava
        text: North over east is the tangent. Work back from that to the angle. We count from east, anticlockwise.
    trial: take_bearing
  - person: aava
    after: [pools]
    before: [tidal_wave]
    lines:
      - speaker: aava
        text: Every wave has a middle line. The amplitude is from there to the crest, not from trough to crest.
      - speaker: aava
        text: The period is from one crest to the next. Read those, and the sea takes orders.
    trial: tidal_wave
  - person: aava
    after: [cliffs]
    before: [beacon]
    lines:
      - speaker: aava
        text: 'Degrees are for passengers. Lay the radius along the rim, like a rope: that angle is one radian.'
      - speaker: aava
        text: Half a turn takes π ropes, so 180° is π. And an arc is just the radius times the angle.
    trial: beacon
  - person: aava
    after: [tidewatch_gate]
    lines:
      - speaker: aava
        text: Three ships through that channel, in the dark. I would have said "adequate", but I am feeling emotional.
  - person: aava
    lines:
      - speaker: aava
        text: Your father once sailed home on a door, Meri. He'll hold on. Mark a foe first, then let the others strike.

  - person: pekka
    after: [met_pekka]
    opens: shop
    lines:
      - speaker: pekka
        text: 'My prices are like the tide: high, and going nowhere. What will it be?'
  - person: pekka
    mark: met_pekka
    opens: shop
    gives: [haggled]
    lines:
      - speaker: pekka
        text: Friends! I came to sell sandcastle buckets, and people buy them for bailing. Tonics, too!

  - person: beacon_gate
    trial: tidewatch_gate
    lines:
      - speaker: beacon_gate
        text: THREE SHIPS ARE CALLING. I HAVE A LAMP, BUT NO HANDS. Turn my beam onto each, and they will see the way.
      - speaker: meri
        text: Two opposite angles share each tangent. The quadrant tells which is the ship. Steady, hands.

  - person: tide_serpent
    lines:
      - speaker: tide_serpent
        text: Today I was at −1 for a whole moment, and did nothing at all. I am going to do it again tomorrow.
