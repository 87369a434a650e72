#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/bounds.h"
#include "host/file_system.h"

namespace shadekiln {

class InputLog;

constexpr size_t kMaxFileBytes = size_t{2} << 30;
/// Of a shader, an include, a scene file or a .meta file.
constexpr size_t kMaxSourceBytes = size_t{64} << 20;

/// A view of a file system, with the guards that apply to whoever holds it. A guard is added by
/// making another view, so it concerns only the code that is given that one. It is cheap to copy,
/// and safe on several threads.
class Files {
public:
    /// The disk, without guards.
    Files();
    explicit Files(std::shared_ptr<FileSystem> system);

    /// A view whose reads follow no link that lies below the root and leads out of it. With
    /// `Write`, neither do its writes. Where roots nest, the innermost counts.
    [[nodiscard]] Files within(const Path& root, FileAccess upTo = FileAccess::Read) const;
    /// A view that may read these files and folders from any project, since the user named them.
    [[nodiscard]] Files trusting(std::span<const Path> paths) const;
    /// Adds one more to the paths of the last `trusting`, also for the views made since.
    void trust(const Path& path) const;
    /// A view with the same guards, of a system that is laid over this one.
    [[nodiscard]] Files withSystem(std::shared_ptr<FileSystem> system) const;
    /// A view that notes what it reads, or with null, one that does not.
    [[nodiscard]] Files recordingTo(std::shared_ptr<InputLog> log) const;
    /// A view that replaces no file that it has read, so that an output cannot destroy a texture or
    /// a model of the same run.
    [[nodiscard]] Files protectingInputs() const;
    bool isProtected(const Path& path) const;
    /// Lets a file that has been read be replaced all the same.
    void unprotect(const Path& path) const;

    /// Refuses anything but a regular file of at most `maxBytes`.
    Result<std::string> read(const Path& path, size_t maxBytes = kMaxFileBytes) const;
    /// See decodeText.
    Result<std::string> readText(const Path& path, size_t maxBytes = kMaxSourceBytes) const;
    /// Makes missing folders. An existing file must be replaceable, and is replaced only by a
    /// complete one.
    Status write(const Path& path, std::string_view bytes) const;

    /// Finds `relative` under `folder` as Windows would: in any letter case and with either slash.
    /// What lies in a folder that is closed to us counts as found, so that reading it names the
    /// cause.
    std::optional<Path> find(const Path& folder, std::string_view relative) const;
    /// The names in a folder, in order. Empty if it cannot be listed.
    std::vector<std::string> namesIn(const Path& folder) const;

    /// Fails for a protected input, and for a write-protected file.
    Status checkReplaceable(const Path& path) const;
    /// Fails unless it is a folder in which files can be opened.
    Status checkFolder(const Path& folder) const;
    /// Fails if a link on the way to the file leaves its bounds. Shader code may be read anywhere,
    /// as an #include may name it anywhere.
    Status checkLinks(const Path& path, FileAccess access) const;

    bool exists(const Path& path) const { return !system_->status(path).error; }
    bool isFile(const Path& path) const { return system_->status(path).kind == FileKind::File; }
    bool isFolder(const Path& path) const { return system_->status(path).kind == FileKind::Folder; }
    bool isSameFile(const Path& a, const Path& b) const { return system_->isSameFile(a, b); }
    Path realPath(const Path& path) const { return system_->realPath(path); }
    /// In normal form, with its links as they are.
    Path absolutePath(const Path& path) const;

    /// No guard applies to what is done through this.
    const FileSystem& system() const { return *system_; }
    /// For laying another system over it.
    std::shared_ptr<const FileSystem> sharedSystem() const { return system_; }

private:
    friend class Reach;

    std::shared_ptr<FileSystem> system_;
    std::shared_ptr<const Bounds> bounds_ = std::make_shared<Bounds>();
    std::shared_ptr<InputLog> log_;
    bool protectsInputs_ = false;
};

/// What a file in a folder may refer to by a path or a URI: that folder, the project around it, and
/// the trusted folders.
class Reach {
public:
    Reach(Files files, const Path& folder);

    /// The path without its links, if that is within reach.
    Result<Path> admit(const Path& file) const;

private:
    Files files_;
    std::vector<Path> folders_;
};

}  // namespace shadekiln
