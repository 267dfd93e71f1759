// A Qt plugin for the Linux download. Where the desktop draws no title bars, as under GNOME, Qt
// draws its own only if a plugin for graphics buffers agrees. Qt's plugin agrees once the system's
// graphics drivers have loaded, which fails if they need later libraries than the download holds.
// Quadrille draws nothing with OpenGL, so this one takes its place and loads no driver.

#include "qwaylandclientbufferintegration_p.h"
#include "qwaylandclientbufferintegrationplugin_p.h"

using namespace QtWaylandClient;

class SoftwareBuffers : public QWaylandClientBufferIntegration {
public:
    void initialize(QWaylandDisplay* /*display*/) override {}
    bool supportsWindowDecoration() const override { return true; }
    QWaylandWindow* createEglWindow(QWindow* /*window*/) override { return nullptr; }
    QPlatformOpenGLContext*
    createPlatformOpenGLContext(const QSurfaceFormat& /*format*/,
                                QPlatformOpenGLContext* /*share*/) const override {
        return nullptr;
    }
};

class TitleBarsPlugin : public QWaylandClientBufferIntegrationPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QWaylandClientBufferIntegrationFactoryInterface_iid FILE "keys.json")

public:
    QWaylandClientBufferIntegration* create(const QString& /*key*/,
                                            const QStringList& /*parameters*/) override {
        return new SoftwareBuffers;
    }
};

#include "title_bars.moc"
