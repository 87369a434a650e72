#pragma once

#include <tuple>
#include <type_traits>

#include "base/result.h"
#include "scene/camera.h"
#include "scene/clock.h"
#include "scene/light.h"
#include "scene/node.h"
#include "scene/object.h"
#include "scene/script.h"
#include "scene/settings.h"
#include "scene/table.h"

/// Defaults are those of a new Unity scene, and colours are as the inspector shows them.
namespace shadekiln::scene {

/// What is to be drawn. Files, options, scripts, the library and the workbench all change it
/// through the setters below. Each setter checks its value, and a refusal changes nothing. Each
/// change raises a revision, from which the renderer finds what it must redo.
///
/// A reference to an item lasts until that item is changed or removed. A copy of a scene is a
/// snapshot: it shares the items, and has the same ids.
class Scene {
public:
    Scene() = default;
    explicit Scene(ColorSpace colorSpace);

    const Settings& settings() const { return settings_; }
    const Globals& globals() const { return globals_; }
    ColorSpace colorSpace() const { return settings_.colorSpace; }

    template <typename Item>
    const Table<Item>& all() const {
        return std::get<Table<Item>>(tables_);
    }
    const Table<Node>& nodes() const { return all<Node>(); }
    const Table<Object>& objects() const { return all<Object>(); }
    const Table<Light>& lights() const { return all<Light>(); }
    const Table<Camera>& cameras() const { return all<Camera>(); }
    const Table<ReflectionProbe>& probes() const { return all<ReflectionProbe>(); }
    const Table<Material>& materials() const { return all<Material>(); }
    const Table<Script>& scripts() const { return all<Script>(); }

    /// Null if there is no such item, or no longer.
    template <typename Item>
    const Item* find(Id<Item> id) const {
        return all<Item>().find(id);
    }
    /// The item must exist.
    template <typename Item>
    const Item& operator[](Id<Item> id) const {
        return *all<Item>().share(id);
    }
    /// The first object, light, camera or probe on a node. Null if it has none.
    template <typename Component>
    const Component* componentOn(NodeId node) const {
        return find(all<Component>().nextOn(node));
    }

    template <typename Item>
    Result<Id<Item>> add(Item item);
    /// Replaces the item that has this one's id.
    template <typename Item>
    Status set(Item item);
    /// Sets one member, as in `set(camera, &Camera::farPlane, 100)`.
    template <typename Item, typename Member>
    Status set(Id<Item> id, Member Item::* member, std::type_identity_t<Member> value) {
        return change(id, [&](Item& item) { item.*member = std::move(value); });
    }
    /// Sets what `edit` makes of a copy of the item.
    template <typename Item, typename Edit>
    Status change(Id<Item> id, const Edit& edit) {
        if (!find(id)) return removedError();
        Item item = (*this)[id];
        edit(item);
        return set(std::move(item));
    }
    /// A node takes with it all that is on it and below it. Does nothing if the item is gone.
    template <typename Item>
    void remove(Id<Item> id);

    /// The colour space cannot change, because textures were imported for it.
    Status setSettings(Settings settings);
    template <typename Member>
    Status set(Member Settings::* member, std::type_identity_t<Member> value) {
        Settings changed = settings_;
        changed.*member = std::move(value);
        return setSettings(std::move(changed));
    }
    void setGlobals(Globals globals);

    Clock clock() const { return start_.framesLater(steps_); }
    /// Goes on to the next frame. Equal steps add up without rounding errors.
    void advance(double seconds);
    /// Jumps to any moment.
    void seek(Clock clock);

    /// Asks for the ambient light and the reflections to be made anew, as
    /// DynamicGI.UpdateEnvironment does.
    void requestBake() { bakeRequest_ = ++revision_; }

    /// That of the latest change. The passing of time is no change.
    Revision revision() const { return revision_; }
    Revision settingsRevision() const { return settingsRevision_; }
    Revision globalsRevision() const { return globalsRevision_; }
    Revision lastBakeRequest() const { return bakeRequest_; }

private:
    static Diagnostic removedError();
    template <typename Item>
    Table<Item>& table() {
        return std::get<Table<Item>>(tables_);
    }
    void removeBranch(NodeId top);

    std::tuple<Table<Node>, Table<Object>, Table<Light>, Table<Camera>, Table<ReflectionProbe>,
               Table<Material>, Table<Script>, Table<Dormant>>
        tables_;
    Settings settings_;
    Globals globals_;
    Clock start_;
    int64_t steps_ = 0;
    Revision revision_ = 0;
    Revision settingsRevision_ = 0;
    Revision globalsRevision_ = 0;
    Revision bakeRequest_ = 0;
};

}  // namespace shadekiln::scene
