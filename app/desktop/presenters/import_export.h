#pragma once

#include "app/desktop/tabs/game_tabs.h"
#include "core/formats/record_text.h"
#include "ui/widgets/notices.h"

#include <QObject>

class QFileDialog;

namespace quadrille::desktop {

/// The file dialogs, and games out of the window. A failure is reported, and so is whatever another
/// format cannot hold.
class ImportExport : public QObject {
    Q_OBJECT

public:
    ImportExport(GameTabs& tabs, QString dataFolder, ui::Notices& notices)
        : tabs_(tabs), dataFolder_(std::move(dataFolder)), notices_(notices) {}

    void askToOpen();
    void askToImport();

    /// These are about the game on show, which may be a replay.
    bool canSave() const;
    bool canExport() const;
    void askToSave();
    void askToExport();
    void askToSavePicture();
    void copy();

signals:
    void fileChosen(const QString& path);
    void filesToImportChosen(const QStringList& paths);

private:
    void reportLosses(const std::vector<Text>& losses);
    const Record& shownRecord() const;
    QFileDialog* createDialog(const QString& title, const QString& folder, const QString& filter);
    QFileDialog* createOpenDialog(const QString& title, const QString& folder);
    /// The file's suffix follows the filter that is chosen. Each filter ends in one, as in
    /// "(*.png)".
    void askToWrite(const QString& title, const QStringList& filters,
                    const std::function<Result<Export>(const QString& suffix)>& content);

    GameTabs& tabs_;
    QString dataFolder_;
    ui::Notices& notices_;
    /// Where the user last opened or saved a game.
    QString lastFolder_;
};

} // namespace quadrille::desktop
