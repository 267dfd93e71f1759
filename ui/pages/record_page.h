#pragma once

#include "ui/pages/game_module.h"
#include "ui/pages/page.h"
#include "ui/pages/prompts.h"

namespace quadrille::ui {

/// A page with a cursor in a record: its stage is the game's scene.
class RecordPage : public Page {
    Q_OBJECT

public:
    GameScene& scene() const { return *scene_; }
    const Record& record() const { return scene_->record(); }
    const GameTree& tree() const { return scene_->tree(); }
    NodeId shownNode() const { return scene_->shownNode(); }
    bool offersPicture() const override { return true; }
    QImage picture() const override { return scene_->picture(); }

protected:
    RecordPage(const GameModule& module, Record record);

    bool isStageCramped(QSize withPanel, QSize withoutPanel) const override;

    void showNode(NodeId node, bool animated) {
        scene_->showNode(node, animated && !tree().node(node).termination);
    }

    Prompts prompts() const { return Prompts(*scene_); }
    void playSoundOf(NodeId id) const;

private:
    explicit RecordPage(GameScene* scene) : Page(scene), scene_(scene) {}

    GameScene* scene_;
};

} // namespace quadrille::ui
