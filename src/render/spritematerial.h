#pragma once

#include <QSGMaterial>
#include <QSGTexture>

#include <memory>

/// A texture multiplied by each vertex's colour, which none of Qt's public materials offers.
class SpriteMaterial : public QSGMaterial
{
public:
    /// Takes the texture. With none, the colours are drawn flat and opaque.
    explicit SpriteMaterial(QSGTexture *sheet);

    QSGMaterialType *type() const override;
    QSGMaterialShader *createShader(QSGRendererInterface::RenderMode) const override;

    QSGTexture *sheet() const { return m_sheet.get(); }

private:
    std::unique_ptr<QSGTexture> m_sheet;
};
