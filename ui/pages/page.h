#pragma once

#include "core/game/record.h"
#include "ui/widgets/prompt_bar.h"

class QBoxLayout;
class QVBoxLayout;

namespace quadrille::ui {

class Announcer;

/// What a tab can show: a prompt above a stage, and a panel beside them.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Shows the position that many moves later, or earlier, on a page that has them.
    virtual void browseBy(int /*steps*/) {}
    virtual bool offersHint() const { return false; }
    virtual void askForHint() {}
    /// What the menu's Undo and Redo do here.
    virtual bool canUndo() const { return false; }
    virtual void undo() {}
    virtual bool canRedo() const { return false; }
    virtual void redo() {}

    /// For a page whose position is in no record: whether it can go to the analysis board or to a
    /// review, and its game for that.
    virtual bool offersAnalysis() const { return false; }
    virtual bool offersReview() const { return false; }
    virtual std::optional<Record> takeForAnalysis() { return std::nullopt; }

    virtual bool offersPicture() const { return false; }
    /// Its boards alone.
    virtual QImage picture() const { return {}; }

    /// Says that leaving the page leads to another than the game's.
    void setNested();
    /// To be called after a change of the display options.
    void redisplay() { refresh(); }
    bool isPanelFolded() const;
    /// From then on, the panel stays as the user has put it.
    void togglePanel();

signals:
    /// The user wants to go back to where they came from.
    void backRequested();
    void reviewRequested();
    void pictureRequested();
    /// Something that the menus show has changed.
    void commandsChanged();

protected:
    /// It takes the stage over, and gives it the keyboard focus.
    explicit Page(QWidget* stage);
    /// Whether the stage would be much larger without the panel, and needs to be.
    virtual bool isStageCramped(QSize /*withPanel*/, QSize /*withoutPanel*/) const { return false; }
    /// If so, the panel folds by itself for a cramped stage.
    virtual bool worksWithoutPanel() const { return false; }
    void updateFolding();
    /// In pixels.
    int widthOf(int letters) const;
    void setPanelWidth(int letters);

    /// Brings everything in line with the page's state and the window's language.
    virtual void refresh() = 0;

    PromptBar& promptBar() const { return *promptBar_; }
    QVBoxLayout& panel() const { return *panel_; }
    /// Puts it beside the prompt, where it takes no room from the panel.
    void addBesidePrompt(QWidget* widget);
    /// Adds them to the panel, side by side.
    QBoxLayout* addRow(std::initializer_list<QWidget*> widgets);
    /// Makes the Tab key go through the panel from top to bottom, whatever was created first.
    void followPanelWithTabKey();
    /// It gives the focus back to the stage.
    QPushButton* createButton(const QString& name, std::function<void()> command);
    /// Ends the panel with a button that leaves the page, as Escape does. Gives its row.
    QBoxLayout* addBackButton();
    void announce(const QString& news);
    void refuse(const QString& reason);

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void nameBackButton();

    PromptBar* promptBar_;
    Announcer* announcer_;
    QBoxLayout* top_;
    QVBoxLayout* panel_;
    QPushButton* backButton_ = nullptr;
    QPushButton* foldButton_;
    std::optional<bool> userFolds_;
    bool isNested_ = false;
};

} // namespace quadrille::ui
