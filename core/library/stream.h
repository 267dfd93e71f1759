#pragma once

#include "core/game/record.h"

#include <QDataStream>

// The fields of the indexes, in and out of a QDataStream. One function can then list a type's
// fields for both directions.

namespace quadrille::library {

class FieldWriter {
public:
    explicit FieldWriter(QByteArray& bytes) : out_(&bytes, QIODevice::Append) {
        out_.setVersion(QDataStream::Qt_6_4);
    }

    void operator()(const auto&... fields) { (write(fields), ...); }

private:
    void write(const std::string& text) { out_ << QByteArray::fromStdString(text); }
    void write(const auto& field) { out_ << field; }

    QDataStream out_;
};

class FieldReader {
public:
    explicit FieldReader(const QByteArray& bytes) : in_(bytes) {
        in_.setVersion(QDataStream::Qt_6_4);
    }

    bool atEnd() const { return in_.atEnd(); }
    void operator()(auto&... fields) { (read(fields), ...); }

private:
    void read(std::string& text) {
        QByteArray bytes;
        in_ >> bytes;
        text = bytes.toStdString();
    }
    void read(auto& field) { in_ >> field; }

    QDataStream in_;
};

} // namespace quadrille::library
