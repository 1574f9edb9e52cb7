#version 440

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 inSheet;
layout(location = 2) in vec4 tint;

layout(location = 0) out vec2 spot;
layout(location = 1) out vec4 colour;

layout(std140, binding = 0) uniform Frame {
    mat4 matrix;
    float opacity;
};

void main()
{
    spot = inSheet;
    colour = tint * opacity;
    gl_Position = matrix * vec4(position, 0.0, 1.0);
}
