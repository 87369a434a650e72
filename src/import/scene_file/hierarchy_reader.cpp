#include "import/scene_file/hierarchy_reader.h"

#include "import/scene_file/keys.h"

namespace shadekiln::import {

scene::NodeId HierarchyReader::inheritedNode(const Value& name) {
    const auto found = inherited_.all().find(name.text());
    if (found == inherited_.all().end()) {
        reader_.warnIfNear(name, inherited_.all());
        return {};
    }
    if (found->second.size() > 1) {
        reader_.report(Severity::Warning, name, "ambiguous-name",
                       fmt::format("several objects of the base are named {0}, and only the first "
                                   "is changed; \"{0}#2\" names the second",
                                   name.text()));
    }
    return found->second.front();
}

scene::NodeId HierarchyReader::nodeOf(Fields& fields, EntryList list, size_t index) {
    const Value* name = fields.take("name");
    const bool isNamed = name != nullptr && reader_.text(*name);
    scene::NodeId id = isNamed ? inheritedNode(*name) : scene::NodeId();
    if (!id) id = *scene_.add(scene::Node{.name = std::string(isNamed ? name->text() : "")});
    // A node of the base may have an entry in each list, one for each of its components.
    const bool isFirstEntry = document_.entries.try_emplace({id, list}, index).second;
    if (isNamed && (named_.emplace(name->text(), id).first->second != id || !isFirstEntry))
        reader_.error(*name, "duplicate", "the name {} is given twice", name->text());
    return id;
}

void HierarchyReader::readNode(Fields& fields, scene::NodeId id, const scene::Transform& defaults) {
    scene::Node node = scene_[id];
    const bool isNew = inherited_.uniqueNameOf(id) == nullptr;
    if (isNew) node.local = defaults;
    if (const Value* parent = fields.take("parent"); parent != nullptr && reader_.text(*parent)) {
        parentNames_.emplace(id, *parent);
        node.parent = {};
        if (isNew) node.local.position = Vec3(0);
    }
    fields.vector("position", node.local.position);
    readRotation(fields, node);
    if (const Value* scale = fields.take("scale")) {
        node.local.scale = scale->isSequence()
                               ? Vec3(reader_.vector(*scale, 3, 3).value_or(Vec4(1)))
                               : Vec3(reader_.number(*scale).value_or(1));
    }
    visitKeys(fields, node);
    reader_.check(fields.mapping(), scene_.set(std::move(node)));
}

void HierarchyReader::readRotation(Fields& fields, scene::Node& node) {
    const Value* angles = fields.take("rotation");
    if (angles) node.setEulerAngles(reader_.vector(*angles, 3, 3).value_or(Vec4(0)));
    const Value* quaternion = fields.take("quaternion");
    if (const auto xyzw = quaternion ? reader_.vector(*quaternion, 4, 4) : std::nullopt) {
        // It is not normalised, since that would change the last bits of one that was saved.
        constexpr float kTolerance = 0.01f;
        if (std::abs(glm::length(*xyzw) - 1) > kTolerance)
            reader_.error(*quaternion, "out-of-range",
                          "a rotation's quaternion must have length 1");
        node.local.rotation = scene::Quat(xyzw->w, xyzw->x, xyzw->y, xyzw->z);
    }
    const Value* lookAt = fields.take("lookAt");
    if (const auto target = lookAt ? reader_.vector(*lookAt, 3, 3) : std::nullopt) {
        if (Vec3(*target) == node.local.position)
            reader_.error(*lookAt, "conflict", "lookAt must differ from the position");
        node.local.rotation = scene::lookRotation(Vec3(*target) - node.local.position);
    }
    if (lookAt && (angles || quaternion))
        reader_.error(*lookAt, "conflict", "lookAt takes the place of rotation, so give only one");
    if (quaternion && angles)
        reader_.error(*quaternion, "conflict",
                      "quaternion takes the place of rotation, so give only one");
}

void HierarchyReader::linkParents() {
    for (const auto& [name, ids] : inherited_.all()) {
        if (!name.empty()) named_.emplace(name, ids.front());
    }
    // The default camera and sun can be parents too.
    for (const scene::Node& node : scene_.nodes()) {
        if (!node.name.empty()) named_.try_emplace(node.name, node.id);
    }
    for (const auto& [child, name] : parentNames_) {
        if (name.text() == "none" && !named_.contains("none")) continue;
        if (!scene_.set(child, &scene::Node::parent, resolve(name))) {
            reader_.error(name, "parent-cycle", "this parent makes {} its own ancestor",
                          scene_[child].name);
        }
    }
}

scene::NodeId HierarchyReader::resolve(const Value& name) {
    if (const auto found = named_.find(name.text()); found != named_.end()) return found->second;
    reader_.unknownName(name, "object, light or camera", named_);
    return {};
}

}  // namespace shadekiln::import
