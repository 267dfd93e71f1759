#pragma once

#include "core/net/invitation.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QLineEdit;

namespace quadrille::ui {

/// Says who invites the player to what, and through which relays. Nothing is called before a yes.
class InvitationDialog : public QDialog {
    Q_OBJECT

public:
    InvitationDialog(const net::Invitation& invitation, const GameModule& module,
                     const GameTree& empty, const QList<QUrl>& relays, bool explainsRelays,
                     const QString& name, QWidget* parent);

    QString name() const;

private:
    QLineEdit* name_;
};

} // namespace quadrille::ui
