#pragma once

#include "core/library/analysis_list.h"
#include "core/play/background_task.h"
#include "core/storage/data_folder.h"
#include "ui/pages/page.h"

class QLineEdit;

namespace quadrille::ui {

class PointedTable;

/// Lists the saved analyses of a tab's kinds of game.
class AnalysesPage : public Page {
    Q_OBJECT

public:
    AnalysesPage(GameList kinds, DataFolder& folder);

signals:
    void analysisChosen(const QString& path);
    void newAnalysisRequested();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    AnalysesPage(GameList kinds, DataFolder& folder, PointedTable* list);

    static QString nameOf(const library::ListedAnalysis& analysis);

    GameList kinds_;
    DataFolder& folder_;
    PointedTable* list_;
    QLineEdit* search_;
    QLabel* advice_;
    std::vector<library::ListedAnalysis> analyses_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
