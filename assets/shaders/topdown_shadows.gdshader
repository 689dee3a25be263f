// Stretches the walls' far edges away from the lantern, which is in the middle of the viewport.
// A vertex's UV is its edge's outward normal, or nothing if the vertex is to stay on the wall.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

uniform vec2 lantern;
uniform float radius;

const float STRETCH = 64.0;

void vertex() {
	vec2 away = VERTEX - lantern;
	// Near edges cast nothing, so the light falls on the wall itself.
	VERTEX = radius + away * (dot(away, UV) > 0.0 ? STRETCH : 1.0);
}

void fragment() {
	COLOR = vec4(1.0);
}
