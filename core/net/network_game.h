#pragma once

#include "core/formats/record_text.h"
#include "core/net/message.h"
#include "core/play/game_table.h"

namespace quadrille::net {

/// One side of the games at a network table. It turns what its human does into events, and holds
/// the other side's events against the rules. It counts on getting each of those once and in order,
/// but they can cross its own on the way.
class NetworkGame : public QObject, public Relay {
    Q_OBJECT

public:
    struct ChatLine {
        bool isOwn;
        QString text;
    };

    /// A new game, in which the host moves first.
    NetworkGame(GameTable& table, const Match& empty, bool isHost, const QString& ownName,
                const QString& peerName);
    /// Goes on from what `save` gave, with the record that it holds.
    NetworkGame(GameTable& table, Record record, const QJsonObject& saved);
    ~NetworkGame() override;

    QJsonObject save() const;
    GameTable& table() const { return table_; }
    void namePeer(const QString& name);

    /// A refused event changes nothing.
    Status receive(const Message& event);
    /// Set once the other side has been caught lying, and has forfeited the game.
    const std::optional<Text>& lie() const { return lie_; }
    /// Whether the other side has still to show its secret.
    bool awaitsSecret() const;
    /// For a side that does not.
    void forfeit(const Text& lie);

    bool hasAskedToUndo() const { return undoAsker_ == own(); }
    bool isAskedToUndo() const { return undoAsker_ == peer(); }
    void answerUndo(bool agrees);
    bool wantsRematch(bool isOwn) const { return wantsRematch_[isOwn ? own() : peer()]; }
    const std::vector<ChatLine>& chat() const { return chat_; }
    void say(const QString& text);

    bool isBusy() const override { return !unanswered_.empty() || hasAskedToUndo(); }
    Status play(std::string_view move) override;
    void resign() override;
    bool canAskToUndo() const override;
    void askToUndo() override;
    void askForRematch() override;
    void leave() override { emit left(); }

signals:
    /// Comes when the duel is already in the state that follows the event.
    void eventMade(const quadrille::net::Message& event);
    void left();
    void undoRefused();

private:
    const Match& match() const { return table_.match(); }
    Side own() const { return *loneHuman(table_.record().players); }
    Side peer() const { return opponent(own()); }
    bool hasResigned() const;
    bool needsAnswers() const {
        return table_.kind().hasSecrets && !match().position().isSettingUp();
    }
    std::optional<std::size_t> undoTarget(Side asker) const;
    std::optional<std::size_t> secretStepOf(Side side) const;

    void tell(const Message& event);
    void refresh() { table_.amend(table_.record()); }
    void endAt(std::size_t stepCount, Side loser);
    void takeBack(Side asker);
    void showSecretIfOver();
    void startRematchIfAgreed();
    void addChat(bool isOwn, const QString& text);

    Status takeMove(const Message& event);
    Status takeAnswer(const Message& event);
    Status takeResignation(const Message& event);
    Status takeSecret(const Message& event);
    Status takeUndoRequest(const Message& event);
    Status takeUndoAnswer(const Message& event);
    Status takeRematch(const Message& event);
    Status takeChat(const Message& event);

    GameTable& table_;
    QString salt_;
    QString peersSeal_;
    bool hasShownSecret_ = false;
    /// The human's move, while it waits for the other side's answer.
    std::string unanswered_;
    std::optional<Side> undoAsker_;
    PerSide<bool> wantsRematch_;
    std::vector<ChatLine> chat_;
    std::optional<Text> lie_;
};

} // namespace quadrille::net
