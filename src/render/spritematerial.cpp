#include "render/spritematerial.h"

#include <cstring>

namespace {

class SpriteShader : public QSGMaterialShader
{
public:
    explicit SpriteShader(bool flat)
    {
        setShaderFileName(VertexStage, ":/shaders/sprite.vert.qsb");
        setShaderFileName(FragmentStage,
                          flat ? ":/shaders/flat.frag.qsb" : ":/shaders/sprite.frag.qsb");
    }

    bool updateUniformData(RenderState &state, QSGMaterial *, QSGMaterial *) override
    {
        constexpr std::size_t MatrixBytes = 16 * sizeof(float);
        char *uniforms = state.uniformData()->data();
        const float opacity = state.opacity();
        std::memcpy(uniforms, state.combinedMatrix().constData(), MatrixBytes);
        std::memcpy(uniforms + MatrixBytes, &opacity, sizeof opacity);
        return true;
    }

    void updateSampledImage(RenderState &state, int, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial *) override
    {
        *texture = static_cast<SpriteMaterial *>(material)->sheet();
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

} // namespace

SpriteMaterial::SpriteMaterial(QSGTexture *sheet)
    : m_sheet(sheet)
{
    // Asking for the full matrix keeps Qt from transforming every vertex on the processor.
    setFlag(RequiresFullMatrix);
    if (sheet) {
        setFlag(Blending);
        sheet->setFiltering(QSGTexture::Linear);
    }
}

QSGMaterialType *SpriteMaterial::type() const
{
    static QSGMaterialType textured;
    static QSGMaterialType flat;
    return m_sheet ? &textured : &flat;
}

QSGMaterialShader *SpriteMaterial::createShader(QSGRendererInterface::RenderMode) const
{
    return new SpriteShader(!m_sheet);
}
