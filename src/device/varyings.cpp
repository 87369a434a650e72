#include "device/varyings.h"

#include <map>
#include <utility>

namespace shadekiln::device {

std::vector<VaryingVector> packVaryings(const ir::Function& fragment) {
    std::vector<VaryingVector> vectors;
    std::map<std::pair<ir::Interpolation, bool>, size_t> unfilled;
    for (uint32_t input = 0; input < fragment.inputs.size(); ++input) {
        const ir::Port& port = fragment.inputs[input];
        if (port.kind != ir::PortKind::Varying) continue;
        const bool centroid = port.centroid && port.interpolation != ir::Interpolation::Flat;
        const auto [entry, isNew] =
            unfilled.try_emplace({port.interpolation, centroid}, vectors.size());
        if (isNew) vectors.push_back({port.interpolation, centroid});
        VaryingVector& vector = vectors[entry->second];
        vector.inputs[vector.count++] = input;
        if (vector.count == vector.inputs.size()) unfilled.erase(entry);
    }
    return vectors;
}

}  // namespace shadekiln::device
