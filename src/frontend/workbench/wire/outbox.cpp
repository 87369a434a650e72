#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

void Outbox::send(const Json& json, std::string_view bytes) {
    std::string packet = encodePacket(json, bytes);
    const std::scoped_lock lock(mutex_);
    send_(std::move(packet));
}

void Outbox::tell(std::string_view event, Json params, std::string_view bytes) {
    send({{"event", event}, {"params", std::move(params)}}, bytes);
}

void Outbox::set(const std::string& part, Json value) {
    if (known_.contains(part) && known_[part] == value) return;
    known_[part] = value;
    changed_[part] = std::move(value);
}

void Outbox::set(const std::string& part, uint64_t revision, const std::function<Json()>& make) {
    const auto [known, isNew] = revisions_.try_emplace(part, revision);
    if (isNew || std::exchange(known->second, revision) != revision) set(part, make());
}

void Outbox::flush() {
    if (!changed_.empty()) tell("state", std::exchange(changed_, {}));
}

void Outbox::forgetState() {
    known_ = changed_ = {};
    revisions_.clear();
}

}  // namespace shadekiln::workbench
