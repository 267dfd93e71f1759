#pragma once

#include "ui/pages/game_scene.h"

#include <QTableView>

namespace quadrille::ui {

class MoveModel;

/// The moves of the game, one column a seat. Choosing one asks for the position after it.
class MoveList : public QTableView {
    Q_OBJECT

public:
    MoveList(const GameScene& scene, QWidget* parent);

    void refresh();

signals:
    void nodeRequested(quadrille::NodeId node);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const GameScene& scene_;
    MoveModel* moves_;
    bool isRefreshing_ = false;
};

} // namespace quadrille::ui
