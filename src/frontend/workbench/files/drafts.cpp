#include "frontend/workbench/files/drafts.h"

#include "base/text_encoding.h"
#include "frontend/workbench/files/file_kind.h"
#include "frontend/workbench/files/scene_merge.h"
#include "frontend/workbench/files/text_merge.h"

namespace shadekiln::workbench {
namespace {

/// As an editor shows it.
std::string textIn(const std::optional<std::string>& bytes) {
    Result<std::string> text = decodeText(bytes.value_or(""), {});
    return text ? *std::move(text) : bytes.value_or("");
}

/// With the byte order mark of the file.
std::string bytesFor(std::string_view text, const std::optional<std::string>& file) {
    return (file ? file->substr(0, byteOrderMarkSize(*file)) : "").append(text);
}

}  // namespace

Drafts::Drafts(const Files& disk, const Path& folder)
    : MemoryFileSystem(disk.sharedSystem()), disk_(disk.within(folder, FileAccess::Write)) {}

std::optional<std::string> Drafts::savedContentOf(const Path& path) const {
    Result<std::string> bytes = disk_.read(path);
    return bytes ? std::optional(*std::move(bytes)) : std::nullopt;
}

std::optional<std::string> Drafts::contentOf(const Path& path) const {
    if (!has(path)) return savedContentOf(path);
    std::string bytes(status(path).size, '\0');
    std::span<char> buffer(bytes);
    return read(path.native(), 0, buffer) ? std::nullopt : std::optional(std::move(bytes));
}

void Drafts::noteChange(const Path& real) {
    if (recorded_ && !recorded_->contains(real)) recorded_->emplace(real, contentOf(real));
    changes_.insert(real);
}

void Drafts::drop(const Path& real) {
    forget(real);
    revision_ += drafts_.erase(real);
}

std::error_code Drafts::write(const Path& path, std::string_view bytes) {
    const Path real = realPath(path);
    noteChange(real);
    if (const std::error_code error = MemoryFileSystem::write(path, bytes)) return error;
    const auto [entry, isNew] = drafts_.try_emplace(real);
    if (isNew) {
        entry->second.base = savedContentOf(real);
        ++revision_;
    }
    entry->second.version = ++lastVersion_;
    if (entry->second.base == bytes && savedContentOf(real) == bytes) drop(real);
    return {};
}

std::error_code Drafts::type(const Path& path, std::optional<std::string_view> shown,
                             std::string_view text) {
    const Path real = realPath(path);
    const bool startsDraft = !drafts_.contains(real);
    const std::optional<std::string> before = contentOf(real);
    const MergedText merged =
        shown && before ? mergeTexts(*shown, text, textIn(before)) : MergedText{std::string(text)};
    if (const std::error_code error = write(path, bytesFor(merged.text, before))) return error;
    if (!drafts_.contains(real)) return {};
    Draft& draft = drafts_[real];
    draft.isTyped = true;
    if (startsDraft && !merged.hasBoth) {
        draft.base = bytesFor(*shown, before);
        draft.isInConflict = true;
    }
    return {};
}

std::error_code Drafts::followBuffer(const Path& path, const std::optional<std::string>& text) {
    const Path real = realPath(path);
    const std::string saved = textIn(savedContentOf(real));
    const auto known = buffers_.extract(real);
    const std::string& shown = known ? known.mapped() : saved;
    if (text) buffers_[real] = *text;
    if (text) return type(path, shown, *text);
    if (!drafts_.contains(real)) return {};
    if (textIn(contentOf(real)) == shown) {
        revert(real);
        return {};
    }
    // The editor has saved or dropped its part, so only the rest differs from the disk.
    keep(real);
    return type(path, shown, saved);
}

std::optional<Drafts::Copy> Drafts::copyOf(const Path& real) const {
    const Draft& draft = drafts_.at(real);
    Copy copy{*contentOf(real), draft.base, draft.isTyped};
    const auto buffer = buffers_.find(real);
    if (buffer == buffers_.end()) return copy;
    const std::string base = textIn(draft.base);
    const std::string own = mergeTexts(buffer->second, textIn(copy.bytes), base).text;
    if (own == base) return std::nullopt;
    return Copy{bytesFor(own, draft.base), draft.base};
}

void Drafts::restore(const Path& real, const Copy& copy) {
    if (write(real, copy.bytes) || !drafts_.contains(real)) return;
    drafts_[real].base = copy.base;
    drafts_[real].isTyped = copy.isTyped;
    followDisk(real);
    // That editor's unsaved text is newer than the copy.
    if (const auto buffer = buffers_.extract(real))
        std::ignore = followBuffer(real, buffer.mapped());
}

void Drafts::revert(const Path& path) {
    const Path real = realPath(path);
    if (!drafts_.contains(real)) return;
    noteChange(real);
    drop(real);
}

Drafts::Contents Drafts::record(const std::function<void()>& work) {
    recorded_.emplace();
    work();
    return *std::exchange(recorded_, std::nullopt);
}

Drafts::Contents Drafts::exchange(const Contents& contents) {
    return record([&] {
        for (const auto& [path, bytes] : contents) {
            if (!bytes) {
                revert(path);
            } else {
                // It has been written before, so it can be again.
                std::ignore = write(path, *bytes);
            }
        }
    });
}

void Drafts::followDisk(const Path& path) {
    const Path real = realPath(path);
    const auto entry = drafts_.find(real);
    if (entry == drafts_.end()) return;
    Draft& draft = entry->second;
    const std::optional<std::string> theirs = savedContentOf(real);
    const std::optional<std::string> mine = contentOf(real);
    if (theirs == mine) return drop(real);

    ++revision_;
    draft.isInConflict = theirs && theirs != draft.base;
    if (!draft.isInConflict || draft.isTyped || !draft.base || kindOfFile(real) != AssetFile::Scene)
        return;
    if (const std::optional<std::string> merged = mergeScenes(*draft.base, *mine, *theirs)) {
        draft = {theirs};
        std::ignore = write(real, *merged);
    }
}

void Drafts::keep(const Path& path) {
    if (!has(path)) return;
    Draft& draft = drafts_[realPath(path)];
    draft.base = savedContentOf(path);
    draft.isInConflict = false;
    draft.version = ++lastVersion_;
    ++revision_;
}

Status Drafts::checkSavable(const Path& path) const {
    const std::optional<std::string> saved = savedContentOf(path);
    if (saved && saved != drafts_.at(realPath(path)).base) {
        return fileError(path, "changed-on-disk",
                         "the file has changed since it was last loaded; save to another file");
    }
    return disk_.checkReplaceable(path);
}

Status Drafts::save(const Path& path) {
    if (!has(path)) return {};
    if (const Status savable = checkSavable(path); !savable) return savable;
    if (const Status written = disk_.write(path, *contentOf(path)); !written) return written;
    drop(realPath(path));
    return {};
}

}  // namespace shadekiln::workbench
