#include "compiler/hlsl/lower/memory.h"

#include <algorithm>
#include <optional>

namespace shadekiln::hlsl {
namespace {

/// The distance between the addresses that an index chooses from, if they are in one array.
std::optional<uint32_t> addressStride(const Storage& storage, uint32_t component,
                                      const DynamicIndex& index) {
    if (index.swizzle.count > 0) return std::nullopt;
    const Slot& first = storage.slots[component];
    const Slot& second = storage.slots[component + index.stride];
    if (first.kind == Slot::Kind::Value || first.resource != second.resource) return std::nullopt;
    return second.index - first.index;
}

ir::Value addressOf(const Slot& slot, Scalar offset) {
    return offset.isConstant() ? ir::Value::integer(offset.value().bits + slot.index)
                               : (offset + slot.index).value();
}

}  // namespace

void Place::selectSwizzle(const Swizzle& selection) {
    Swizzle composed = selection;
    for (uint8_t i = 0; i < selection.count; ++i) {
        composed.offsets[i] = static_cast<uint8_t>(component(selection.offsets[i]) - first);
    }
    swizzle = composed;
}

Storage& Memory::newStorage(const Type& type) {
    context_.spend(type.size, 0);
    Storage& storage = storages_.emplace_back(Storage{&type, Slots(&memory_)});
    storage.slots.reserve(type.size);
    return storage;
}

Place Memory::hold(const Type& type, const Values& values) {
    Storage& storage = newStorage(type);
    for (const Scalar& value : values) {
        storage.slots.push_back(
            {.representation = value.representation(), .isWritten = true, .value = value.value()});
    }
    return {&storage, &type};
}

Place Memory::allocate(const Type& type) {
    Storage& storage = newStorage(type);
    addLocalSlots(type, 1, storage.slots);
    return {&storage, &type};
}

Place Memory::view(const Storage& storage) {
    Storage& copy = newStorage(*storage.type);
    copy.slots = storage.slots;
    for (Slot& slot : copy.slots) {
        if (slot.kind != Slot::Kind::Local) continue;
        if (const std::optional<ir::Value> known = context_.builder().contentOf(slot.resource)) {
            slot.kind = Slot::Kind::Value;
            slot.value = *known;
        }
    }
    return {&copy, storage.type};
}

void Memory::addLocalSlots(const Type& type, uint32_t copies, Slots& slots) {
    if (type.size == 0) return;
    if (type.is(Type::Kind::Struct)) {
        for (const Field& field : type.fields) addLocalSlots(*field.type, copies, slots);
    } else if (type.is(Type::Kind::Array)) {
        const size_t first = slots.size();
        addLocalSlots(*type.element, copies * type.length, slots);
        for (uint32_t i = type.element->size; i < type.size; ++i) {
            Slot slot = slots[first + i - type.element->size];
            const uint32_t length = context_.builder().function().locals[slot.resource].length;
            slot.index += length / (copies * type.length);
            slots.push_back(slot);
        }
    } else {
        for (uint32_t i = 0; i < type.size; ++i) {
            const uint32_t local =
                context_.builder().addLocal({irType(type.representation()), copies});
            slots.push_back({Slot::Kind::Local, type.representation(), false, local});
        }
    }
}

Place Memory::uniform(const Type& type, std::string_view name) {
    Storage& storage = newStorage(type);
    addUniformSlots(type, std::string(name), storage.slots);
    return {&storage, &type};
}

void Memory::addUniformSlots(const Type& type, const std::string& name, Slots& slots) {
    if (type.size == 0) return;
    const Type* leaf = &type;
    while (leaf->is(Type::Kind::Array)) leaf = leaf->element;
    if (leaf->isNumeric()) {
        const uint32_t uniform = findOrAddUniform({name, irType(leaf->representation()), leaf->rows,
                                                   leaf->columns, type.size / leaf->size});
        for (uint32_t i = 0; i < type.size; ++i) {
            slots.push_back({Slot::Kind::Uniform, leaf->representation(), true, uniform, i});
        }
    } else if (type.object) {
        slots.push_back({.representation = type.representation(),
                         .isWritten = true,
                         .value = textures_.declare(name, *type.object)});
    }
    for (uint32_t i = 0; i < type.length && !leaf->isNumeric(); ++i) {
        addUniformSlots(*type.element, fmt::format("{}[{}]", name, i), slots);
    }
    for (const Field& field : type.fields) {
        addUniformSlots(*field.type, fmt::format("{}.{}", name, field.name), slots);
    }
}

uint32_t Memory::findOrAddUniform(const ir::Uniform& uniform) {
    std::vector<ir::Uniform>& uniforms = context_.program().uniforms;
    for (; namedUniformCount_ < uniforms.size(); ++namedUniformCount_) {
        uniformsByName_[uniforms[namedUniformCount_].name] = namedUniformCount_;
    }
    // With keywords that apply to one stage only, two stages can declare a name with different
    // types.
    if (const auto found = uniformsByName_.find(uniform.name); found != uniformsByName_.end()) {
        const ir::Uniform& known = uniforms[found->second];
        if (known.type == uniform.type && known.rows == uniform.rows &&
            known.columns == uniform.columns && known.elements == uniform.elements) {
            return found->second;
        }
    }
    uniforms.push_back(uniform);
    return static_cast<uint32_t>(uniforms.size() - 1);
}

/// A storage that can be indexed at run time: this one, or a copy in locals if it is made of
/// constants.
Storage* Memory::tableOf(Storage& storage) {
    if (storage.table) return storage.table;
    if (!std::ranges::all_of(storage.slots,
                             [](const Slot& slot) { return slot.value.isConstant; })) {
        return storage.table = &storage;
    }
    storage.table = allocate(*storage.type).storage;
    for (size_t i = 0; i < storage.slots.size(); ++i) {
        const Slot& slot = storage.table->slots[i];
        ir::Local& local = context_.builder().function().locals[slot.resource];
        local.initialBits.resize(local.length);
        local.initialBits[slot.index] = storage.slots[i].value.bits;
    }
    return storage.table;
}

void Memory::subscript(Place& place, Scalar index, const Type& element) {
    const uint32_t count = place.type->subscriptCount();
    if (index.isConstant() || count == 1 || element.size == 0) {
        place.first = place.component(std::min(index.value().bits, count - 1) * element.size);
    } else {
        const bool isOfArray = place.type->is(Type::Kind::Array);
        if (isOfArray) place.storage = tableOf(*place.storage);
        place.indices.push_back({index, count, element.size, place.swizzle, isOfArray});
    }
    place.swizzle = {};
    place.type = &element;
}

Scalar Memory::loadSlot(const Slot& slot, Scalar offset) {
    if (slot.kind == Slot::Kind::Value) return context_.wrap(slot.value, slot.representation);
    ir::Builder& builder = context_.builder();
    const ir::Value address = addressOf(slot, offset);
    return context_.wrap(slot.kind == Slot::Kind::Local
                             ? builder.load(slot.resource, address)
                             : builder.uniform(slot.resource, irType(slot.representation), address),
                         slot.representation);
}

Scalar Memory::loadComponent(const Storage& storage, uint32_t component, Indices indices,
                             Scalar offset) {
    if (indices.empty()) return loadSlot(storage.slots[component], offset);
    const DynamicIndex& index = indices.front();
    const Indices rest = indices.subspan(1);
    if (const auto stride = addressStride(storage, component, index)) {
        return loadComponent(storage, component, rest, offset + index.index * *stride);
    }
    context_.spend(index.count, 0);
    Scalar result = loadComponent(storage, component + index.offset(index.count - 1), rest, offset);
    for (uint32_t i = index.count - 1; i-- > 0;) {
        const Scalar candidate = loadComponent(storage, component + index.offset(i), rest, offset);
        result = select(equal(index.index, i), candidate, result);
    }
    return result;
}

Values Memory::load(const Place& place) {
    Values values(place.type->size);
    const Scalar offset = context_.constant(Representation::Uint);
    for (uint32_t i = 0; i < values.size(); ++i) {
        values[i] = loadComponent(*place.storage, place.component(i), place.indices, offset);
    }
    return values;
}

void Memory::storeComponent(Storage& storage, uint32_t component, Indices indices, Scalar offset,
                            Scalar condition, Scalar value) {
    if (indices.empty()) {
        Slot& slot = storage.slots[component];
        if (slot.kind != Slot::Kind::Local) return;
        slot.isWritten = true;
        if (!condition.is(true)) value = select(condition, value, loadSlot(slot, offset));
        context_.builder().store(slot.resource, addressOf(slot, offset), value.value());
        return;
    }
    const DynamicIndex& index = indices.front();
    const Indices rest = indices.subspan(1);
    if (const auto stride = addressStride(storage, component, index)) {
        storeComponent(storage, component, rest, offset + index.index * *stride, condition, value);
        return;
    }
    context_.spend(index.count, 0);
    for (uint32_t i = 0; i < index.count; ++i) {
        storeComponent(storage, component + index.offset(i), rest, offset,
                       condition & equal(index.index, i), value);
    }
}

void Memory::store(const Place& place, const Values& values) {
    const Scalar offset = context_.constant(Representation::Uint);
    for (uint32_t i = 0; i < values.size(); ++i) {
        storeComponent(*place.storage, place.component(i), place.indices, offset,
                       context_.boolean(true), values[i]);
    }
}

}  // namespace shadekiln::hlsl
