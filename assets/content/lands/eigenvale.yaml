# The fields are those of `Land` in python/numerola/rules/journey/story.py.
# The maps, the people's places and the enemies are in scenes/lands/eigenvale/.

id: eigenvale
name: Eigenvale
party: [kai, aino, sana, otso]

areas:
  - id: outpost
    name: Surveyors' Outpost
    music: eigenvale_outpost
    arrival:
      - speaker: kai
        text: We pitched our tent beside the well. Why is the well over there now?
      - speaker: sana
        text: The whole vale moves at midnight. I'm Sana, the guide. It has been a hard year for guides.
      - speaker: otso
        text: And I'm Otso. I hold things still. Come and meet Ilona, and don't mention maps.
  - id: mines
    name: Matrix Mines
    music: eigenvale_mines
    arrival:
      - speaker: aino
        text: Rows and columns of crystal. This is where matrices come from!
      - speaker: sana
        text: And there are our teachers. They stood on the right spot at midnight, and saved the walk.
  - id: glacier
    name: Shear Glacier
    music: eigenvale_glacier
    arrival:
      - speaker: otso
        text: Each layer of ice has slid a little further than the one below. Like my pancakes.
      - speaker: aino
        text: That's a shear. Everything leans, and yet the ground keeps its direction. Just like the two roads!
  - id: spire
    name: Eigen Spire
    music: eigenvale_glacier
    arrival:
      - speaker: sana
        text: The gold road and the jade road cross under the spire. So this is the origin.
      - speaker: kai
        text: The one place that the warp never moves. Whoever lives here has never felt a thing.

goals:
  - {text: Talk to Ilona the cartographer, at: ilona, area: outpost, until: met_ilona}
  - {text: Learn Aimed Shot from Ilona, at: ilona, area: outpost, until: aimed_shot}
  - {text: Learn Vector Dash from Master Ren, at: ren, area: outpost, until: vector_dash}
  - {text: Learn Matrix Beam from Archmage Kerttu, at: kerttu, area: outpost, until: matrix_beam}
  - {text: Learn Ward from Captain Vera, at: vera, area: outpost, until: ward}
  - {text: Cross the Vector Plains, at: plains, area: outpost, until: plains}
  - {text: Learn Volley from Ilona, at: ilona, area: mines, until: volley}
  - {text: Learn Flurry from Master Ren, at: ren, area: mines, until: eigenvale_flurry}
  - {text: Learn Mend from Archmage Kerttu, at: kerttu, area: mines, until: eigenvale_mend}
  - {text: Fight through the Matrix Mines, at: mines, area: mines, until: mines}
  - {text: Learn Taunt from Captain Vera, at: vera, area: glacier, until: taunt}
  - text: Learn Probe Strike from Master Ren
    at: ren
    area: glacier
    until: eigenvale_probe_strike
  - {text: Learn Unbind from Archmage Kerttu, at: kerttu, area: glacier, until: eigenvale_unbind}
  - {text: Get past the Frost Knight, at: glacier, area: glacier, until: glacier}
  - {text: Learn Mark from Ilona, at: ilona, area: spire, until: mark}
  - {text: Learn Quake from Captain Vera, at: vera, area: spire, until: quake}
  - {text: Open the Determinant Door, at: determinant_door, area: spire, until: door}
  - {text: Show the Eigenwarden what stays true, at: boss, area: spire, until: boss}
  - {text: Bring Ilona the answer, at: ilona, area: outpost, until: mapped}

side_goals:
  - text: Help Ilona find the landmarks
    at: ilona
    area: outpost
    after: matrix_beam
    until: warp_survey

stages:
  - id: plains
    name: Vector Plains
    gold: 15
    needs_any: [aimed_shot, matrix_beam]
    too_early:
      - speaker: sana
        text: Those wisps have both size and direction. We have neither. Lessons first.
    opening:
      - speaker: sana
        text: Vector Wisps. Each one is a step that the ground took last night, still looking for a foot.
      - speaker: otso
        text: And the slimes are scaling up. Let's start with them, while I'm still the biggest.
    victory:
      - speaker: aino
        text: Someone has tagged this stone. "Trial 40,112. It moved."
      - speaker: sana
        text: They all have tags. This is no curse. Somebody is running an experiment on us.
    defeat:
      - speaker: sana
        text: The slimes grow every round, so they go first. The wisps can blink, but not out of my range.

  - id: mines
    name: Matrix Mines
    gold: 15
    opening:
      - speaker: kai
        text: I can see my face in that golem. It looks like it's about to get hurt.
      - speaker: aino
        text: Crystal throws a plain blow back at you. Only a Focus goes through cleanly.
    victory:
      - speaker: otso
        text: An empty rack, two by two. And a receipt, sixty years old.
      - speaker: aino
        text: '"One matrix, for my Warden. Signed, Aili, cartographer." Ilona has that name on her compass.'
    defeat:
      - speaker: aino
        text: Plain blows on the golems hurt us more than them. Spend those on the bats, and Focus on the crystal.

  - id: glacier
    name: Shear Glacier
    gold: 15
    needs_any: [eigenvale_probe_strike, eigenvale_unbind]
    too_early:
      - speaker: aino
        text: That knight wears a matrix as a seal. Ren and Kerttu will know how to break it.
    opening:
      - speaker: kai
        text: There is a notice on that knight's shield. "Experiment in progress. Kindly stand still and be moved."
      - speaker: aino
        text: Its seal is triangular, so the eigenvalues are in plain sight. Hurry, the sentries are icing over!
    victory:
      - speaker: sana
        text: The knight was guarding a logbook. "Day 1. Aili is gone. I will answer her question before I rest."
      - speaker: otso
        text: All those years on one problem. Somebody should have brought it soup.
    defeat:
      - speaker: otso
        text: The sentries harden and the wraiths slow us. I'll Taunt them, and the rest of you Focus behind me.

  - id: boss
    name: The Eigenwarden
    gold: 30
    music: eigenvale_boss
    needs_any: [eigenvale_probe_strike, eigenvale_unbind]
    leads_to: outpost
    too_early:
      - speaker: aino
        text: Nothing we know can break that seal. Let's go back to Ren and Kerttu.
    opening:
      - speaker: eigenwarden
        text: Aili said, "Everything changes, Warden. Find me something that stays true."
      - speaker: eigenwarden
        text: I tried thinking. Now I tag stones, apply the matrix, and look. EVERY STONE HAS MOVED.
      - speaker: aino
        text: You can't try every point in a plane! You have to solve for it.
      - speaker: eigenwarden
        text: 'Then show me. Trial 40,113: four visitors.'
    victory:
      - speaker: eigenwarden
        text: Av = λv. I asked which stones stay. I never asked which directions do.
      - speaker: aino
        text: The gold road stretches, but never turns. And on the jade road λ is 1. Nothing there moves at all.
      - speaker: eigenwarden
        text: Aili lies beside the jade road. Those were the only stones that I could not bear to test.
      - speaker: otso
        text: Then she has been right where you left her, all along. Come down with us. There's soup.
    defeat:
      - speaker: sana
        text: Spread out, and break each seal early. While it is dazed, I Mark it and everyone Focuses.

# A person says the first of their conversations that fits.
conversations:
  - person: ilona
    after: [boss]
    before: [mapped]
    mark: mapped
    lines:
      - speaker: eigenwarden
        text: I have spoiled your maps. But my determinant is not zero. I can undo every night, one by one.
      - speaker: ilona
        text: Wait. If I take the two roads as my axes, your whole warp is just two numbers. One stretch for each!
      - speaker: ilona
        text: A map that is still right in the morning. That is what Grandmother was asking for.
      - speaker: eigenwarden
        text: Trial 40,114. Something stayed.
  - person: ilona
    before: [met_ilona]
    mark: met_ilona
    lines:
      - speaker: ilona
        text: Ninety maps I have drawn this year. Each was perfect until midnight.
      - speaker: ilona
        text: It is the same warp every night. Straight lines stay straight, but every direction swings round. All but two.
      - speaker: ilona
        text: The gold road and the jade road never turn, and both lead to the spire. I want to know why.
      - speaker: kai
        text: We'll go and ask. Is there anything we should learn first?
      - speaker: ilona
        text: About a term's worth. Talk to me again when your pencil is sharp.
  - person: ilona
    before: [aimed_shot]
    lines:
      - speaker: ilona
        text: Sana, how much of the wind blows along your shot? The dot product knows.
      - speaker: ilona
        text: Multiply x by x and y by y, then add. For (2, 1) and (3, 4), that is 6 + 4 = 10.
    trial: aimed_shot
  - person: ilona
    after: [plains]
    before: [volley]
    lines:
      - speaker: ilona
        text: Aim straight at a foe, and the draught carries your arrows off. They land at the shot plus the wind.
      - speaker: ilona
        text: 'Add each component by itself: (4, 1) + (−1, 2) = (3, 3). To subtract, turn the second arrow round.'
    trial: volley
  - person: ilona
    after: [glacier]
    before: [mark]
    lines:
      - speaker: ilona
        text: Aili was my grandmother. She built the Warden to carry her tripod. I thought it had run down.
      - speaker: ilona
        text: Look at her roads, (1, 1) and (1, −1). Their dot product is 1 − 1 = 0, and zero means a right angle.
    trial: mark
  - person: ilona
    after: [matrix_beam]
    before: [warp_survey]
    lines:
      - speaker: ilona
        text: You can multiply by a matrix? Then help me. I have mislaid a well, a tower and a mill.
      - speaker: ilona
        text: Here are their old places, and the warp. Work out where they went, and I'll pay what boots would cost.
    trial: warp_survey
  - person: ilona
    after: [mapped]
    lines:
      - speaker: ilona
        text: The same map, two days running. I hardly know what to do with my mornings.
  - person: ilona
    lines:
      - speaker: ilona
        text: In a Focus, you are the origin. Read the axes on the ground, and the arrows tell you the rest.

  - person: ren
    before: [vector_dash]
    lines:
      - speaker: ren
        text: A beginner runs along u, and then along v. A master goes straight to u + v, and has time for tea.
      - speaker: ren
        text: Add the x parts, then add the y parts. (3, 1) and (1, 2) make (4, 3).
    trial: vector_dash
  - person: ren
    after: [plains]
    before: [eigenvale_flurry]
    lines:
      - speaker: ren
        text: A dot product is two cuts and a bow. Multiply, multiply, add.
      - speaker: ren
        text: This time I shall count the seconds. If they run out, we simply begin another.
    trial: eigenvale_flurry
  - person: ren
    after: [mines]
    before: [eigenvale_probe_strike]
    lines:
      - speaker: ren
        text: Some vectors a matrix cannot turn. It only stretches them, by a number λ. That is an eigenvalue.
      - speaker: ren
        text: Then A − λI crushes that vector to nothing, so its determinant is zero.
      - speaker: ren
        text: So guess λ, take it from the main diagonal, and work out the determinant. Zero breaks the seal.
    trial: eigenvale_probe_strike
  - person: ren
    lines:
      - speaker: ren
        text: Be like an eigenvector, Kai. Let the world stretch you, but never let it turn you.

  - person: kerttu
    before: [matrix_beam]
    lines:
      - speaker: kerttu
        text: The soldiers call it a curse. It is four numbers in brackets, and I find that far more alarming.
      - speaker: kerttu
        text: Dot the top row with a vector, and you have its new x. The bottom row gives the new y. Now move something.
    trial: matrix_beam
  - person: kerttu
    after: [plains]
    before: [eigenvale_mend]
    lines:
      - speaker: kerttu
        text: A wounded friend is the same friend, only less so. Healing is multiplication by a scalar.
      - speaker: kerttu
        text: 'Multiply every component alike: three times (2, −1) is (6, −3). Miss one, and the patient leans.'
    trial: eigenvale_mend
  - person: kerttu
    after: [mines]
    before: [eigenvale_unbind]
    lines:
      - speaker: kerttu
        text: 'The two roads are eigenvectors: Av = λv. Ren guesses λ. We shall deduce it.'
      - speaker: kerttu
        text: The eigenvalues add up to the trace, the main diagonal's sum. Their product is the determinant.
      - speaker: kerttu
        text: In a triangular matrix, they simply sit on that diagonal. Once you have λ, solve (A − λI)v = 0 for v.
    trial: eigenvale_unbind
  - person: kerttu
    lines:
      - speaker: kerttu
        text: A matrix's columns show where (1, 0) and (0, 1) land. Everything else just follows them.

  - person: vera
    before: [ward]
    lines:
      - speaker: vera
        text: Otso! A shield is an area, soldier. Take two sides as the columns of a matrix.
      - speaker: vera
        text: The determinant is ad − bc, and its size is the area. If it is zero, you are holding a stick.
    trial: ward
  - person: vera
    after: [mines]
    before: [taunt]
    lines:
      - speaker: otso
        text: Captain, I don't like shouting at people.
      - speaker: vera
        text: Then say something kind, and scale it by ten. Every component! A negative scalar sends it backwards.
    trial: taunt
  - person: vera
    after: [glacier]
    before: [quake]
    lines:
      - speaker: vera
        text: Stamp twice, and two warps become one. That is the product AB. B goes first, and no arguing.
      - speaker: vera
        text: Each entry is a row of A dotted with a column of B. Rows, columns, march!
    trial: quake
  - person: vera
    lines:
      - speaker: vera
        text: A hero who is hit while charging loses power. So Ward them first. That is an order, and also advice.

  - person: pekka
    after: [met_pekka]
    opens: shop
    lines:
      - speaker: pekka
        text: Same stall, new coordinates! What will it be?
  - person: pekka
    mark: met_pekka
    opens: shop
    gives: [haggled]
    lines:
      - speaker: pekka
        text: I paid for the best spot in the market. Somebody else wakes up in it every morning. Tonic?

  - person: determinant_door
    trial: door
    lines:
      - speaker: determinant_door
        text: A MATRIX OF DETERMINANT ZERO FLATTENS THE WORLD, AND NOTHING CAN UNFOLD IT AGAIN.
      - speaker: determinant_door
        text: I have three locks. For each, choose the key that can be turned back.

  - person: eigenwarden
    lines:
      - speaker: eigenwarden
        text: Otso has brought me soup every evening. I cannot eat. I am recording it as a constant.
