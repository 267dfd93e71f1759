#pragma once

#include "app/desktop/workspace.h"

#include <QMainWindow>

namespace quadrille::desktop {

/// The frame round the workspace. It answers the desktop: files that are sent or dropped, keys, and
/// the wish to close. The model must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on that game, or else on the last one.
    explicit MainWindow(AppModel& model, std::string firstGame = {});

    /// These exist once the window has been shown.
    GameTabs& tabs() const { return workspace_->tabs(); }
    Presenters& presenters() const { return workspace_->presenters(); }

    void setVisible(bool isVisible) override;
    /// It saves what it can.
    void closeWithoutAsking();
    /// Opens it and brings the window to the front, for a file or a link from the desktop.
    void receiveFile(const QString& path, const QByteArray& activationToken = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void askToQuitUnsaved();

    AppModel& model_;
    std::string firstGame_;
    Workspace* workspace_ = nullptr;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
