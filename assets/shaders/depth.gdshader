// Charts how far below each of its pixels a tile sorts. See nodes/world/depth.py.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "res://assets/shaders/depth.gdshaderinc"

// A shadow hides nobody.
const float SOLID = 0.6;

varying float ahead;

void vertex() {
	// A y-sorted layer draws each row as an item whose origin is where it sorts.
	ahead = MODEL_MATRIX[3].y - (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).y;
}

void fragment() {
	if (textureLod(TEXTURE, UV, 0.0).a < SOLID) {
		discard;
	}
	COLOR = vec4(vec3(clamp(ceil(ahead) + LEVEL, 1.0, 255.0) / 255.0), 1.0);
}
