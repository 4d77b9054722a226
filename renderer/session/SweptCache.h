// A cache that keeps what the latest round of work used.
#pragma once

#include <algorithm>
#include <map>

namespace shaderscope {

template <class Key, class Value>
class SweptCache {
public:
    /// The reference is valid until the entry is swept.
    template <class Make>
    Value& get(const Key& key, Make make)
    {
        auto found = m_entries.find(key);
        if (found == m_entries.end())
            found = m_entries.emplace(key, Entry{make()}).first;
        found->second.round = m_round;
        return found->second.value;
    }

    /// Null for none. Looking does not count as use.
    const Value* find(const Key& key) const
    {
        const auto found = m_entries.find(key);
        return found == m_entries.end() ? nullptr : &found->second.value;
    }

    /// Ends a round, and drops the entries that the last `rounds` of them did not use.
    void sweep(long rounds = 1)
    {
        std::erase_if(m_entries, [&](const auto& item) { return item.second.round <= m_round - rounds; });
        ++m_round;
    }

    /// Ends a round, and drops the entries beyond `most`, from the longest unused on. Those of this round stay.
    void keepLatest(size_t most)
    {
        while (m_entries.size() > most) {
            const auto oldest =
                std::ranges::min_element(m_entries, {}, [](const auto& item) { return item.second.round; });
            if (oldest->second.round == m_round)
                break;
            m_entries.erase(oldest);
        }
        ++m_round;
    }

    template <class Use>
    void forEachKey(Use use) const
    {
        for (const auto& item : m_entries)
            use(item.first);
    }

    size_t usedInRound() const
    {
        return std::ranges::count(m_entries, m_round, [](const auto& item) { return item.second.round; });
    }

private:
    struct Entry {
        Value value;
        long round = 0;
    };
    std::map<Key, Entry> m_entries;
    long m_round = 0;
};

} // namespace shaderscope
