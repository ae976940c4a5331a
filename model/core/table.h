#pragma once

#include "model/core/id.h"

#include <QList>

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace rackweave {

/// A sparse array in implicitly shared chunks: a copy costs nothing, and a write copies one chunk.
template <typename Value> class ChunkedArray {
public:
    /// A default value where nothing was written.
    const Value &at(int index) const
    {
        static const Value none{};
        const int chunk = index / chunkSize;
        if (index < 0 || chunk >= m_chunks.size() || m_chunks.at(chunk).isEmpty())
            return none;
        return m_chunks.at(chunk).at(index % chunkSize);
    }

    Value &edit(int index)
    {
        const int chunk = index / chunkSize;
        if (chunk >= m_chunks.size())
            m_chunks.resize(chunk + 1);
        QList<Value> &values = m_chunks[chunk];
        if (values.isEmpty())
            values.resize(chunkSize);
        return values[index % chunkSize];
    }

    /// Several times quicker than asking for each index. The values that were never written may be asked too.
    template <typename Test> bool anyOf(const Test &test) const
    {
        return std::ranges::any_of(m_chunks,
                                   [&](const QList<Value> &chunk) { return std::ranges::any_of(chunk, test); });
    }

    /// The indexes whose values differ. Shared chunks are skipped unread.
    QList<int> differences(const ChunkedArray &other) const
    {
        QList<int> found;
        for (int chunk = 0; chunk < std::max(m_chunks.size(), other.m_chunks.size()); ++chunk) {
            if (storageOf(chunk) == other.storageOf(chunk))
                continue;
            for (int index = chunk * chunkSize; index < (chunk + 1) * chunkSize; ++index) {
                if (!(at(index) == other.at(index)))
                    found.append(index);
            }
        }
        return found;
    }

private:
    const Value *storageOf(int chunk) const
    {
        return chunk < m_chunks.size() ? m_chunks.at(chunk).constData() : nullptr;
    }

    // Small, because an undo step keeps every chunk that its edit touched.
    static constexpr int chunkSize = 64;
    QList<QList<Value>> m_chunks;
};

/// Rows with an `id` member, in order of id. Ids are never reused.
/// A reference to a row lasts only until the table is next changed.
template <typename Row> class Table {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Row;
        using difference_type = std::ptrdiff_t;
        using pointer = const Row *;
        using reference = const Row &;

        Iterator() = default;
        Iterator(const Table *table, int index) : m_table(table), m_index(index) { skipHoles(); }
        const Row &operator*() const { return m_table->m_rows.at(m_index); }
        const Row *operator->() const { return &**this; }
        Iterator &operator++()
        {
            ++m_index;
            skipHoles();
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator &) const = default;

    private:
        void skipHoles()
        {
            while (m_index <= m_table->m_lastId && !(**this).id)
                ++m_index;
        }
        const Table *m_table = nullptr;
        int m_index = 0;
    };

    Iterator begin() const { return {this, 1}; }
    Iterator end() const { return {this, m_lastId + 1}; }
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// The highest id ever given; arrays indexed by id need one more element than this.
    int lastId() const { return m_lastId; }
    bool contains(Id<Row> id) const { return bool(m_rows.at(id.value).id); }

    const Row &operator[](Id<Row> id) const
    {
        const Row &row = m_rows.at(id.value);
        if (!row.id)
            throw std::out_of_range("no row has this id");
        return row;
    }

    template <typename Test> bool anyOf(const Test &test) const
    {
        return m_rows.anyOf([&](const Row &row) { return row.id && test(row); });
    }

    QList<Id<Row>> ids() const
    {
        QList<Id<Row>> all;
        all.reserve(m_size);
        for (const Row &row : *this)
            all.append(row.id);
        return all;
    }

    /// Gives the row the next id, unless it brings an unused one from a file.
    Id<Row> add(Row row)
    {
        if (!row.id)
            row.id = {m_lastId + 1};
        const Id<Row> id = row.id;
        if (id.value < 0 || contains(id))
            throw std::out_of_range("this id cannot be given");
        retireIdsUpTo(id.value);
        m_rows.edit(id.value) = std::move(row);
        ++m_size;
        return id;
    }

    Row &edit(Id<Row> id) { return m_rows.edit((*this)[id].id.value); }

    void remove(Id<Row> id)
    {
        edit(id) = Row{};
        --m_size;
    }

    void retireIdsUpTo(int lastId) { m_lastId = std::max(m_lastId, lastId); }

    /// Rows added, changed or removed since `other`, at a cost that follows the change.
    QList<Id<Row>> changedSince(const Table &other) const
    {
        QList<Id<Row>> changed;
        for (const int index : m_rows.differences(other.m_rows))
            changed.append(Id<Row>{index});
        return changed;
    }

    bool operator==(const Table &other) const
    {
        return m_lastId == other.m_lastId && m_size == other.m_size && changedSince(other).isEmpty();
    }

private:
    ChunkedArray<Row> m_rows;
    int m_lastId = 0;
    int m_size = 0;
};

/// For each key, the ids that refer to it, in order.
template <typename Key, typename Row> class Index {
public:
    const QList<Id<Row>> &operator[](Id<Key> key) const { return m_lists.at(key.value); }

    void insert(Id<Key> key, Id<Row> id)
    {
        QList<Id<Row>> &list = m_lists.edit(key.value);
        const auto place = std::lower_bound(list.cbegin(), list.cend(), id);
        if (place == list.cend() || *place != id)
            list.insert(place - list.cbegin(), id);
    }

    void remove(Id<Key> key, Id<Row> id) { m_lists.edit(key.value).removeOne(id); }

private:
    ChunkedArray<QList<Id<Row>>> m_lists;
};

} // namespace rackweave
