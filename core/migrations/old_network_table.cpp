#include "core/migrations/old_network_table.h"

#include "core/migrations/old_lettering.h"
#include "core/storage/versioned_json.h"

#include <QJsonArray>

namespace quadrille {
namespace {

QJsonObject upgradeLog(const QJsonObject& old) {
    const bool lacksColumnI =
        old["duel"]["record"].toString().contains("\ngame: morpion\nrules: five\n");
    QJsonArray events;
    for (const QJsonValue value : old["sent"].toArray()) {
        QJsonObject event = value.toObject();
        if (const auto move = withColumnI(value["move"].toString().toStdString());
            lacksColumnI && move && event.contains("move"))
            event["move"] = QString::fromStdString(*move);
        events.append(event);
    }
    return {{"received", old["received"]},
            {"earlier", old["sent"][0]["n"].toInt(1) - 1},
            {"events", events}};
}

} // namespace

Result<QJsonObject> upgradeNetworkTable(const QByteArray& content, const QString& seed) {
    const auto parsed = parseVersioned(content, 1);
    if (!parsed || !parsed->contains("duel"))
        return parsed ? Result<QJsonObject>(QJsonObject()) : parsed.error();
    const QJsonObject& old = *parsed;
    const QJsonValue duel = old["duel"];

    QJsonArray offers;
    for (const QJsonValue wanted : duel["rematch"].toArray())
        offers.append(wanted.toBool() ? QJsonObject{{"type", "rematch"}} : QJsonValue());
    QJsonObject state = duel.toObject();
    state["offers"] = offers;
    QJsonArray chat;
    for (const QJsonValue line : duel["chat"].toArray())
        chat.append(QJsonArray{line[0], QJsonObject{{"type", "chat"}, {"text", line[1]}}});
    return QJsonObject{
        {"format", 1},
        {"id", old["table"].toString().left(8)},
        {"keys", QJsonObject{{"host", old["host"]}, {"secret", old["key"]}, {"seed", seed}}},
        {"record", duel["record"]},
        {"route", QJsonObject{{"addresses", QJsonArray{old["endpoint"]}}}},
        {"log", upgradeLog(old)},
        {"state", state},
        {"chat", chat},
        {"seated", true}};
}

} // namespace quadrille
