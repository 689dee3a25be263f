// Adds up the Lights. UV is the place in a pool; alpha holds the flicker's depth and phase.
shader_type canvas_item;
render_mode blend_add;

#include "flame.gdshaderinc"

void vertex() {
	float depth = floor(COLOR.a * 16.0) / 15.0;
	float waver = depth * flame(TIME + fract(COLOR.a * 16.0) * 40.0);
	UV *= 1.0 + 0.05 * (depth - waver);
	COLOR = vec4(COLOR.rgb * (0.85 + 0.15 * waver), 1.0);
}

void fragment() {
	float fall = max(0.0, 1.0 - dot(UV, UV));
	COLOR.rgb *= fall * fall;
}
