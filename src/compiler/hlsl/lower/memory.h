#pragma once

#include <deque>
#include <memory_resource>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/name_hash.h"
#include "compiler/hlsl/lower/context.h"
#include "compiler/hlsl/lower/textures.h"
#include "compiler/hlsl/typed_tree.h"

namespace shadekiln::hlsl {

/// Where one component lives.
struct Slot {
    enum class Kind : uint8_t { Value, Local, Uniform };

    Kind kind = Kind::Value;
    Representation representation = Representation::Float;
    bool isWritten = false;
    uint32_t resource = 0;  ///< The local or uniform.
    uint32_t index = 0;     ///< Within it.
    ir::Value value;
};

using Slots = std::pmr::vector<Slot>;

/// A variable or a temporary: a slot for each component.
struct Storage {
    const Type* type = nullptr;
    Slots slots;
    Storage* table = nullptr;  ///< Constant values again, as locals that can be indexed.
};

/// A subscript that is not known until run time.
struct DynamicIndex {
    Scalar index;
    uint32_t count = 0;
    uint32_t stride = 0;  ///< In components.
    Swizzle swizzle;      ///< Replaces the stride, if a swizzle is being indexed.
    bool isOfArray = false;

    uint32_t offset(uint32_t i) const {
        return swizzle.count > 0 ? swizzle.offsets[i] : i * stride;
    }
};

/// A part of a storage, to read or write.
struct Place {
    Storage* storage = nullptr;
    const Type* type = nullptr;
    uint32_t first = 0;  ///< The component where it starts if all dynamic indices are 0.
    Swizzle swizzle;
    std::vector<DynamicIndex> indices;

    uint32_t component(uint32_t i) const {
        return first + (swizzle.count > 0 ? swizzle.offsets[i] : i);
    }
    void selectSwizzle(const Swizzle& selection);
};

/// Lays out HLSL's aggregates in the IR's arrays of scalars. A dynamic index becomes an address
/// where the candidates share an array, and a chain of selections where they do not.
class Memory {
public:
    Memory(Context& context, Textures& textures) : context_(context), textures_(textures) {}

    /// Wraps values in a read-only place, without emitting any instruction.
    Place hold(const Type& type, const Values& values);
    /// One local for each scalar leaf, as long as the arrays around that leaf together.
    Place allocate(const Type& type);
    /// A read-only place with the present values of a storage. It emits nothing, and holds only
    /// until that storage is next written to.
    Place view(const Storage& storage);
    Place uniform(const Type& type, std::string_view name);

    /// Narrows the place to an element, a row or a component.
    void subscript(Place& place, Scalar index, const Type& element);

    Values load(const Place& place);
    /// Has no effect on what `hold` made.
    void store(const Place& place, const Values& values);

private:
    using Indices = std::span<const DynamicIndex>;

    Storage& newStorage(const Type& type);
    void addLocalSlots(const Type& type, uint32_t copies, Slots& slots);
    void addUniformSlots(const Type& type, const std::string& name, Slots& slots);
    uint32_t findOrAddUniform(const ir::Uniform& uniform);
    Storage* tableOf(Storage& storage);

    Scalar loadSlot(const Slot& slot, Scalar offset);
    Scalar loadComponent(const Storage& storage, uint32_t component, Indices indices,
                         Scalar offset);
    void storeComponent(Storage& storage, uint32_t component, Indices indices, Scalar offset,
                        Scalar condition, Scalar value);

    Context& context_;
    Textures& textures_;
    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::deque<Storage> storages_{&memory_};
    std::pmr::unordered_map<std::string, uint32_t, NameHash> uniformsByName_{&memory_};
    uint32_t namedUniformCount_ = 0;
};

}  // namespace shadekiln::hlsl
