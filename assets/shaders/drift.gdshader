// Sways a picture slowly, as fog and ships do. Pictures at different heights are out of step.
shader_type canvas_item;

uniform vec2 reach = vec2(8.0, 0.0);
uniform float seconds = 12.0;

void vertex() {
	VERTEX += reach * sin(TIME * TAU / seconds + MODEL_MATRIX[3].y * 0.13);
}
