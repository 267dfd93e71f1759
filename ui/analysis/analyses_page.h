#pragma once

#include "core/library/analysis_list.h"
#include "core/play/background_task.h"
#include "core/storage/data_folder.h"
#include "ui/pages/page.h"

class QLineEdit;

namespace quadrille::ui {

class PointedTable;

/// Lists the saved analyses of one kind of game.
class AnalysesPage : public Page {
    Q_OBJECT

public:
    AnalysesPage(const GameKind& kind, DataFolder& folder);

signals:
    void analysisChosen(const QString& path);
    void newAnalysisRequested();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    AnalysesPage(const GameKind& kind, DataFolder& folder, PointedTable* list);

    QString nameOf(const library::ListedAnalysis& analysis) const;

    const GameKind& kind_;
    DataFolder& folder_;
    PointedTable* list_;
    QLineEdit* search_;
    QLabel* advice_;
    std::vector<library::ListedAnalysis> analyses_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
