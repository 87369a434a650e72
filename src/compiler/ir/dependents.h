#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace shadekiln::ir {

/// For each node of a graph, the nodes that depend on it. All the lists are linked through one
/// array, since a function can have a hundred thousand of them.
class Dependents {
public:
    explicit Dependents(size_t nodes) : newest_(nodes, kNone) { edges_.reserve(2 * nodes); }

    void add(uint32_t node, uint32_t dependent) {
        edges_.push_back({dependent, newest_[node]});
        newest_[node] = static_cast<uint32_t>(edges_.size() - 1);
    }

    template <typename Visit>
    void forEach(uint32_t node, Visit visit) const {
        for (uint32_t edge = newest_[node]; edge != kNone; edge = edges_[edge].older)
            visit(edges_[edge].dependent);
    }

private:
    static constexpr uint32_t kNone = ~0U;
    struct Edge {
        uint32_t dependent;
        uint32_t older;
    };

    std::vector<uint32_t> newest_;
    std::vector<Edge> edges_;
};

}  // namespace shadekiln::ir
