// Stretches the walls' far edges away from the lantern, which is in the middle of the viewport.
// A vertex's colour is the channel that it darkens, and its UV is its edge's outward normal.
shader_type canvas_item;
render_mode blend_sub;

#include "flame.gdshaderinc"

uniform vec2 lantern;
uniform float radius;

const float FLAME_SIZE = 1.3;
const float STRETCH = 64.0;

void vertex() {
	vec2 source = COLOR.r * vec2(0.97, 0.26) + COLOR.g * vec2(-0.71, 0.71) + COLOR.b * vec2(-0.26, -0.97);
	source = source * FLAME_SIZE + 0.3 * vec2(flame(TIME * 0.6), flame(TIME * 0.5 + 9.0));
	vec2 away = VERTEX - lantern - source;
	// Near edges cast nothing, so the light falls on the wall itself.
	float stretch = (1.0 - COLOR.a) * step(0.0, dot(away, UV)) * STRETCH;
	VERTEX += away * stretch - lantern + radius;
	COLOR.a = 1.0;
}
