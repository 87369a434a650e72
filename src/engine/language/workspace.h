#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/language/positions.h"
#include "host/host.h"

/// What an editor wants to know about shaders, scripts and scene files, whatever protocol it
/// speaks.
namespace shadekiln::language {

class IncludeScans;

/// The host's files, with an editor's buffers laid over them. A copy is cheap, and is a snapshot
/// that another thread may ask about. Paths are absolute and normal.
class Workspace {
public:
    struct Buffer {
        std::shared_ptr<const std::string> text;
        int version = 0;  ///< The editor's own number for that text.
    };
    using Buffers = std::map<Path, Buffer>;

    /// A file that lies in no Unity project belongs with the others in its one of `folders`.
    explicit Workspace(Host host, Encoding encoding = Encoding::Utf16,
                       std::vector<Path> folders = {});

    /// Opens a buffer, or replaces all its text.
    void setText(const Path& file, std::string text);
    /// For these two, the buffer must be open.
    void edit(const Path& file, Range range, std::string_view text);
    void setVersion(const Path& file, int version) { buffers_.at(file).version = version; }
    void close(const Path& file) { buffers_.erase(file); }
    /// To be called when the host's files have changed.
    void forgetDisk();

    const Buffers& buffers() const { return buffers_; }
    Encoding encoding() const { return encoding_; }
    const std::vector<Path>& folders() const { return folders_; }
    IncludeScans& includeScans() const { return *includeScans_; }
    /// Its files show the buffers, and nothing written to them reaches the disk.
    Host host() const;

    /// Work on this snapshot ends soon, with a useless result, once this is true.
    std::function<bool()> isCancelled = [] { return false; };

private:
    Host host_;
    Encoding encoding_;
    std::vector<Path> folders_;
    Buffers buffers_;
    std::shared_ptr<IncludeScans> includeScans_;
};

enum class Language : uint8_t { ShaderLab, Hlsl, CSharp, Scene };

/// By its extension. A file of no known kind is taken for an include.
Language languageOf(const Path& file);

inline bool isShaderFile(const Path& file) {
    return languageOf(file) == Language::ShaderLab;
}
/// A shader or an include.
inline bool holdsHlsl(const Path& file) {
    return languageOf(file) <= Language::Hlsl;
}

}  // namespace shadekiln::language
