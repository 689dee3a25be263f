// Fills with a colour. Sampling a texture, even the engine's white one, is most of a pixel's cost without a GPU.
shader_type canvas_item;
render_mode unshaded;

varying flat vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = tint;
}
