// Lets each wavelet of a tiled picture rise, slide and sink in its own time.
shader_type canvas_item;

const float CELL = 16.0;
uniform float seconds = 5.0;

void fragment() {
	vec2 cell = floor(UV / TEXTURE_PIXEL_SIZE / CELL);
	float age = fract(TIME / seconds + fract(sin(dot(cell, vec2(12.99, 78.23))) * 437.58));
	COLOR = texture(TEXTURE, UV - vec2(floor(age * 5.0 - 2.0) * TEXTURE_PIXEL_SIZE.x, 0.0));
	COLOR.a *= sin(age * PI);
}
