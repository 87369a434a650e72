#include "script/player/world/behaviours.h"

#include <algorithm>

#include "base/text.h"
#include "script/player/world/saved_types.h"
#include "script/player/world/world.h"

namespace shadekiln::script {
namespace {

constexpr std::array kMessageNames{"OnValidate",         "Awake",
                                   "OnEnable",           "Start",
                                   "FixedUpdate",        "Update",
                                   "LateUpdate",         "OnPreCull",
                                   "OnBecameVisible",    "OnBecameInvisible",
                                   "OnWillRenderObject", "OnPreRender",
                                   "OnPostRender",       "OnRenderObject",
                                   "OnRenderImage",      "OnGUI",
                                   "OnDisable",          "OnDestroy"};
static_assert(kMessageNames.size() == static_cast<size_t>(Message::Count));

constexpr std::array kBroadcastMessages{Message::FixedUpdate,       Message::Update,
                                        Message::LateUpdate,        Message::OnBecameVisible,
                                        Message::OnBecameInvisible, Message::OnWillRenderObject,
                                        Message::OnRenderObject,    Message::OnGui};

int defaultExecutionOrder(csharp::Type& type) {
    const std::vector<csharp::Attribute> attributes = type.attributes();
    const csharp::Attribute* order = findAttribute(attributes, "DefaultExecutionOrder");
    const auto* number = order != nullptr && !order->arguments.empty()
                             ? std::get_if<int64_t>(&order->arguments.front().value)
                             : nullptr;
    return number ? static_cast<int>(*number) : 0;
}

/// A reference that was left empty in the inspector is the usual cause of a null.
void blameUnassignedField(World& world, csharp::Object& object) {
    const Diagnostic& last = world.diagnostics.all().back();
    if (last.message.find("NullReferenceException") == std::string::npos) return;
    const std::vector<std::string_view> words = split(last.lineText, " \t.,;()[]{}=+-*/<>!&|?:");
    for (csharp::Field* field : savedFieldsOf(world, object.type())) {
        if (isEntity(world, field->type()) &&
            fieldOf(object.unboxed(), *field).object() == nullptr &&
            std::ranges::count(words, field->name) > 0) {
            return world.diagnostics.amendLast(
                fmt::format("; the field {} has not been assigned", field->name));
        }
    }
}

void sortForExecution(auto& behaviours, auto projection) {
    std::ranges::sort(behaviours, {}, [&](const auto& each) {
        const Behaviour* behaviour = projection(each);
        return std::pair(behaviour->executionOrder, behaviour->instanceId);
    });
}

}  // namespace

Behaviours::Class& Behaviours::classOf(csharp::Type& type) {
    const auto [entry, isNew] = classes_.try_emplace(&type);
    if (!isNew) return entry->second;
    for (size_t i = 0; i < kCount; ++i) {
        const bool takesTextures = static_cast<Message>(i) == Message::OnRenderImage;
        csharp::Method* method = type.findMethod(kMessageNames[i], takesTextures ? 2 : 0);
        if (method != nullptr && !method->isStatic && !method->isOpen())
            entry->second.methods[i] = method;
    }
    entry->second.executionOrder = defaultExecutionOrder(type);
    return entry->second;
}

csharp::Method* Behaviours::methodOf(const csharp::Object& object, Message message) {
    return classOf(object.type()).methods[static_cast<size_t>(message)];
}

bool Behaviours::send(const Entity& entity, Message message, csharp::Arguments arguments) {
    csharp::Object& object = *entity.owner();
    csharp::Method* method = methodOf(object, message);
    if (method == nullptr) return true;
    const size_t reported = world_.diagnostics.all().size();
    const csharp::Value result = world_.call(*method, &object, arguments);
    if (!result && world_.diagnostics.all().size() > reported) blameUnassignedField(world_, object);
    // A script that has passed a limit would take as long again in every frame.
    if (!result && world_.hasPassedLimit()) {
        classOf(object.type()).methods = {};
        world_.drawing.startCounting();
    }
    if (result && message == Message::Start && result.object() != nullptr)
        world_.callEngine("MonoBehaviour", "StartResult", &object, {result.object()});
    return static_cast<bool>(result);
}

void Behaviours::load() {
    std::vector<scene::ScriptId> scripts;
    for (const scene::Script& script : world_.scene.scripts()) {
        if (!script.file.empty() && world_.hierarchy.isActiveInHierarchy(script.node))
            scripts.push_back(script.id);
    }
    std::vector<Behaviour*> loaded;
    for (const scene::ScriptId id : scripts) {
        auto* behaviour = dynamic_cast<Behaviour*>(world_.hierarchy.instanceOf(id));
        if (behaviour == nullptr) continue;
        if (behaviour->executionOrder == 0)
            behaviour->executionOrder = classOf(behaviour->owner()->type()).executionOrder;
        loaded.push_back(behaviour);
    }
    sortForExecution(loaded, std::identity());
    for (const Behaviour* behaviour : loaded) {
        if (!behaviour->isDestroyed) send(*behaviour, Message::OnValidate);
    }
    for (Behaviour* behaviour : loaded) refresh(*behaviour);
}

void Behaviours::enlist(Behaviour& behaviour) {
    const csharp::Root root = world_.runtime.root(behaviour.owner());
    if (behaviour.executionOrder == 0)
        behaviour.executionOrder = classOf(root->type()).executionOrder;
    for (const Message message : kBroadcastMessages) {
        if (methodOf(*root, message) == nullptr) continue;
        lists_[static_cast<size_t>(message)].emplace_back(root, &behaviour);
        isSorted_[static_cast<size_t>(message)] = false;
    }
}

void Behaviours::refresh(Behaviour& behaviour) {
    if (world_.isEditing) return;
    const auto isThere = [&] {
        return !behaviour.isDestroyed && behaviour.gameObject->isActiveInHierarchy;
    };
    if (isThere() && !std::exchange(behaviour.isAwake, true)) {
        enlist(behaviour);
        send(behaviour, Message::Awake);
    }
    const bool isLive = isThere() && behaviour.enabled;
    if (std::exchange(behaviour.isLive, isLive) == isLive || behaviour.isDestroyed) return;
    if (isLive && !behaviour.isStarted)
        unstarted_.push_back(world_.runtime.root(behaviour.owner()));
    send(behaviour, isLive ? Message::OnEnable : Message::OnDisable);
}

void Behaviours::awakenAsset(csharp::Object& asset) {
    for (const Message message : {Message::Awake, Message::OnEnable})
        send(*asset.payload<Entity>(), message);
}

void Behaviours::finish(Behaviour& behaviour) {
    const bool wasAwake = std::exchange(behaviour.isAwake, false);
    if (std::exchange(behaviour.isLive, false)) send(behaviour, Message::OnDisable);
    if (wasAwake) send(behaviour, Message::OnDestroy);
}

void Behaviours::startNew() {
    const auto behaviourOf = [](const csharp::Root& root) { return root->payload<Behaviour>(); };
    // A Start may enable further scripts, which start in the same frame.
    while (!unstarted_.empty()) {
        std::vector<csharp::Root> batch = std::exchange(unstarted_, {});
        sortForExecution(batch, behaviourOf);
        for (const csharp::Root& root : batch) {
            Behaviour& behaviour = *behaviourOf(root);
            if (behaviour.isLive && !behaviour.isDestroyed &&
                !std::exchange(behaviour.isStarted, true))
                send(behaviour, Message::Start);
        }
    }
}

std::vector<Behaviour*> Behaviours::listeners(Message message) {
    auto& list = lists_[static_cast<size_t>(message)];
    std::erase_if(list, [](const auto& entry) { return entry.second->isDestroyed; });
    if (!std::exchange(isSorted_[static_cast<size_t>(message)], true))
        sortForExecution(list, [](const auto& entry) { return entry.second; });
    std::vector<Behaviour*> live;
    for (const auto& [root, behaviour] : list) {
        if (behaviour->isLive) live.push_back(behaviour);
    }
    return live;
}

void Behaviours::broadcast(Message message) {
    for (const Behaviour* behaviour : listeners(message)) {
        if (behaviour->isLive && behaviour->isStarted && !behaviour->isDestroyed)
            send(*behaviour, message);
    }
}

}  // namespace shadekiln::script
