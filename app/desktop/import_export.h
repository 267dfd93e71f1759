#pragma once

#include "core/formats/record_text.h"

#include <QObject>

class QFileDialog;

namespace quadrille::desktop {

class MainWindow;

/// The file dialogs, and games out of the window. A failure is reported, and so is whatever another
/// format cannot hold.
class ImportExport : public QObject {
    Q_OBJECT

public:
    explicit ImportExport(MainWindow& window);

    void askToOpen();
    void askToImport();

    /// These are about the game on show, which may be a replay.
    bool canSave() const;
    bool canExport() const;
    void askToSave();
    void askToExport();
    void askToSavePicture();
    void copy();

private:
    void reportLosses(const std::vector<Text>& losses);
    const Record& shownRecord() const;
    QFileDialog* createDialog(const QString& title, const QString& folder, const QString& filter);
    QFileDialog* createOpenDialog(const QString& title, const QString& folder);
    /// The file's suffix follows the filter that is chosen. Each filter ends in one, as in
    /// "(*.png)".
    void askToWrite(const QString& title, const QStringList& filters,
                    const std::function<Result<Export>(const QString& suffix)>& content);

    MainWindow& window_;
    /// Where the user last opened or saved a game.
    QString lastFolder_;
};

} // namespace quadrille::desktop
