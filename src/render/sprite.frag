#version 440

layout(location = 0) in vec2 spot;
layout(location = 1) in vec4 colour;

layout(location = 0) out vec4 fragment;

layout(binding = 1) uniform sampler2D sheet;

void main()
{
    fragment = texture(sheet, spot) * colour;
}
