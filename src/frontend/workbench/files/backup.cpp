#include "frontend/workbench/files/backup.h"

#include <chrono>

#include "frontend/workbench/wire/packet.h"
#include "frontend/workbench/wire/raw_bytes.h"
#include "host/cache/digest.h"

namespace shadekiln::workbench {
namespace {

constexpr const char* kBookmarkName = "bookmark";

std::string digestName(std::string_view text) {
    return fmt::format("{:016x}", cache::digestOf(text).front());
}

std::string runOf(const std::string& name) {
    return name.substr(0, name.find('-') + 1);
}

std::string packetOf(const Path& path, const Drafts::Copy& copy) {
    return encodePacket({{"path", escapeRawBytes(path.native())},
                         {"size", copy.bytes.size()},
                         {"hasBase", copy.base.has_value()},
                         {"isTyped", copy.isTyped}},
                        copy.bytes + copy.base.value_or(""));
}

std::optional<std::pair<Path, Drafts::Copy>> copyIn(std::string bytes) {
    Result<Packet> packet = decodePacket(std::move(bytes));
    if (!packet) return std::nullopt;
    Json& json = packet->json;
    if (!json["path"].is_string() || !json["size"].is_number_unsigned() ||
        json["size"] > packet->bytes.size())
        return std::nullopt;
    Drafts::Copy copy{.bytes = packet->bytes.substr(0, json["size"]),
                      .isTyped = json["isTyped"] == true};
    if (json["hasBase"] == true) copy.base = packet->bytes.substr(json["size"]);
    return std::pair(Path(unescapeRawBytes(json["path"].get<std::string>())), std::move(copy));
}

}  // namespace

Backup::Backup(const std::optional<Path>& home, Folder& folder, const Path& input)
    : folder_(folder),
      run_(fmt::format("{:020}-", std::chrono::system_clock::now().time_since_epoch() /
                                      std::chrono::microseconds(1))) {
    if (!home) return;
    path_ = *home / digestName(folder.root().native() + '\0' + input.native());
    if (Files().isFolder(*path_) && open()) readLeftWork();
}

/// Each write opens the folder anew. If it is gone, the write would make one that is not private.
bool Backup::open() {
    auto opened = cache::PrivateFolder::open(*path_);
    if (!opened || !*opened) return false;
    store_ = *std::move(opened);
    return true;
}

void Backup::write(const std::string& name, const std::string& bytes) {
    if (open() && Files().write(*path_ / (run_ + name), bytes)) return;
    failure_ = makeError("system", fmt::format("unsaved work cannot be copied to {}, and so will "
                                               "not outlast this run",
                                               path_->string()));
    failure_->severity = Severity::Warning;
}

void Backup::remove(const std::string& name) {
    if (store_) store_->remove(run_ + name);
}

/// Another run on the same input may discard the copies, and so may whatever empties the caches.
void Backup::forgetDeletedCopies() {
    if (keptBookmark_.empty() || failure_ || Files().exists(*path_ / (run_ + kBookmarkName)))
        return;
    keptBookmark_.clear();
    for (auto& [path, version] : versions_) version = 0;
}

void Backup::update(const std::string& bookmark, bool hasValues) {
    if (!path_) return;
    forgetDeletedCopies();
    const Drafts& drafts = folder_.drafts();
    const auto drop = [&](const Path& path) {
        if (kept_.erase(path) > 0) remove(digestName(path.native()));
    };
    for (const auto& [path, draft] : drafts.all()) {
        if (std::exchange(versions_[path], draft.version) == draft.version) continue;
        if (const std::optional<Drafts::Copy> copy = drafts.copyOf(path)) {
            write(digestName(path.native()), packetOf(path, *copy));
            kept_.insert(path);
        } else {
            drop(path);
        }
    }
    std::erase_if(versions_, [&](const auto& seen) {
        const bool isGone = !drafts.all().contains(seen.first);
        if (isGone) drop(seen.first);
        return isGone;
    });

    const std::string wanted = hasValues || !kept_.empty() ? bookmark : "";
    if (std::exchange(keptBookmark_, wanted) == wanted) return;
    if (wanted.empty()) return remove(kBookmarkName);
    write(kBookmarkName, wanted);
}

void Backup::readLeftWork() {
    const std::vector<cache::PrivateFolder::Item> items = store_->list();
    leftRun_.clear();
    leftWork_.reset();
    for (const auto& item : items) {
        if (runOf(item.name) != run_ && item.name == runOf(item.name) + kBookmarkName)
            leftRun_ = std::max(leftRun_, runOf(item.name));
    }
    if (leftRun_.empty()) return;
    leftWork_.emplace();
    for (const auto& item : items) {
        if (runOf(item.name) != leftRun_) continue;
        Result<std::string> bytes = Files().read(*path_ / item.name);
        if (!bytes) continue;
        if (item.name.ends_with(kBookmarkName)) {
            leftWork_->bookmark = *std::move(bytes);
        } else if (auto copy = copyIn(*std::move(bytes))) {
            leftWork_->files.insert(*std::move(copy));
        }
    }
}

void Backup::dropLeftWork() {
    if (!leftWork_) return;
    for (const auto& item : store_->list()) {
        if (runOf(item.name) == leftRun_) store_->remove(item.name);
    }
    readLeftWork();
}

}  // namespace shadekiln::workbench
