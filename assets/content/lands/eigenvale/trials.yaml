# The fields are those of `Trial` in python/numerola/rules/journey/story.py.

- id: aimed_shot
  hero: sana
  skill: aimed_shot
  questions:
    - {topic: dot_product}
    - {topic: dot_product}
    - {topic: dot_product, level: 2}
  passed:
    - speaker: ilona
      text: Positive is a tailwind, negative a headwind. Focus the shot, and the wind knocks your target back.

- id: volley
  hero: sana
  skill: volley
  questions:
    - {topic: vector_sums}
    - {topic: vector_sums, level: 2}
    - {topic: vector_sums, level: 3}
  passed:
    - speaker: ilona
      text: A plain Volley falls on friends too. Focus it, name the spot, and it finds only foes.

- id: mark
  hero: sana
  skill: mark
  questions:
    - {topic: perpendicular}
    - {topic: perpendicular, level: 2}
    - {topic: perpendicular, level: 3}
  passed:
    - speaker: ilona
      text: A blow at right angles never glances off. Mark the Warden if you must. Then bring it home.

- id: vector_dash
  hero: kai
  skill: vector_dash
  questions:
    - {topic: vector_sums}
    - {topic: vector_sums, level: 2}
    - {topic: vector_sums, level: 2}
  passed:
    - speaker: ren
      text: Focus it on a foe, and you land where your vector points. Mind your signs. I once ended up in a pond.

- id: eigenvale_flurry
  hero: kai
  skill: eigenvale_flurry
  questions:
    - {topic: quick_dot_product, seconds: 15}
    - {topic: quick_dot_product, seconds: 15}
    - {topic: quick_dot_product, level: 2, seconds: 15}
  passed:
    - speaker: ren
      text: Quick and exact. Focus your Flurry, and each right product adds a hit.

- id: eigenvale_probe_strike
  hero: kai
  skill: eigenvale_probe_strike
  questions:
    - {topic: determinants}
    - {topic: eigen_check}
    - {topic: eigen_check, level: 2}
  passed:
    - speaker: ren
      text: A miss is a measurement. If the determinant changes sign between two guesses, λ hides between them.

- id: matrix_beam
  hero: aino
  skill: matrix_beam
  questions:
    - {topic: matrix_vector}
    - {topic: matrix_vector, level: 2}
    - {topic: matrix_vector, level: 2}
  passed:
    - speaker: kerttu
      text: Focus the beam, and it throws your foes from v to Av. Do tell Ilona. She has lost a mill.

- id: eigenvale_mend
  hero: aino
  skill: eigenvale_mend
  questions:
    - {topic: vector_scaling}
    - {topic: vector_scaling, level: 2}
    - {topic: vector_scaling, level: 2}
  passed:
    - speaker: kerttu
      text: Longer, and still on the same line. Remember that. It is what the gold road does every night.

- id: eigenvale_unbind
  hero: aino
  skill: eigenvale_unbind
  questions:
    - {topic: eigenvalues}
    - {topic: eigenvalues, level: 2}
    - {topic: eigenvectors, level: 2}
  passed:
    - speaker: kerttu
      text: Any multiple of that vector will do, except zero. An eigenvector is a road, not a milestone.

- id: ward
  hero: otso
  skill: ward
  questions:
    - {topic: determinants}
    - {topic: determinants, level: 2}
    - {topic: determinants, level: 2}
  passed:
    - speaker: vera
      text: Good. A minus sign only means that the shield is mirrored. It stops just as much.

- id: taunt
  hero: otso
  skill: taunt
  questions:
    - {topic: vector_scaling}
    - {topic: vector_scaling, level: 2}
    - {topic: vector_scaling, level: 3}
  passed:
    - speaker: otso
      text: I HOPE YOU ARE ALL KEEPING WARM! Oh. Everyone is looking at me.

- id: quake
  hero: otso
  skill: quake
  questions:
    - {topic: determinants, level: 2}
    - {topic: matrix_product}
    - {topic: matrix_product, level: 2}
  passed:
    - speaker: vera
      text: Focus it, and the ground shakes in a parallelogram. The determinant counts its tiles. Dismissed!

- id: warp_survey
  name: Ilona's Survey
  icon: survey
  gold: 20
  questions:
    - {topic: warp_survey}
    - {topic: warp_survey, level: 2}
    - {topic: warp_survey, level: 3}
  passed:
    - speaker: ilona
      text: The warp of a sum is the sum of the warps. Two landmarks tell me the whole vale! Here, you earned this.

- id: door
  icon: determinant_door
  questions:
    - {topic: invertible}
    - {topic: invertible, level: 2}
    - {topic: invertible, level: 3}
  passed:
    - speaker: determinant_door
      text: NOT ZERO. WHAT WAS DONE CAN BE UNDONE. Tell my master that. It does not listen to doors.
