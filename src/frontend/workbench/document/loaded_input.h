#pragma once

#include "engine/save/yaml_text.h"
#include "engine/session/session.h"
#include "frontend/workbench/document/source.h"
#include "import/scene_file/base_names.h"

namespace shadekiln::workbench {

/// One load of an input, which is drawn again and again with other views and times.
class LoadedInput {
public:
    /// The source takes the place of the options' own.
    LoadedInput(session::DrawOptions options, const Source& source,
                std::shared_ptr<device::Device> device);

    /// False if the input gives nothing to draw. All that follows but `messages` needs it loaded.
    bool load();
    std::vector<Diagnostic> messages() const;
    /// The same for a call that tells its own faults, such as running a tool.
    Diagnostics& diagnostics() { return diagnostics_; }

    const Path& input() const { return options_.source.input; }
    session::Session& session() { return *session_; }
    const session::Session& session() const { return *session_; }
    /// The scene as the files and the edits give it. The session's has the same ids, and also the
    /// view and the work of scripts.
    const scene::Scene& authored() const { return authored_; }
    /// What a scene file calls the things of its base.
    const import::BaseNames<scene::Node>& inheritedNodes() const { return inheritedNodes_; }
    const import::BaseNames<scene::Material>& inheritedMaterials() const {
        return inheritedMaterials_;
    }
    /// Of a scene file, the bytes that give `authored`.
    const std::string& sceneText() const { return sceneText_; }
    /// The same, parsed once for all the forms and edits that read it.
    const save::YamlText& sceneYaml();
    /// The values in that text that are left out, since nothing takes them any more.
    std::vector<import::YamlPath> strayValues() const;

    /// Of a script of `authored`. Finding them takes a compilation, so they are kept.
    const std::vector<script::FieldForm>& fieldsOf(scene::ScriptId script);

    /// Makes a change in both scenes, and so spares a new load. Its failure in the session's is
    /// passed over, since a script may have removed the thing.
    Status change(const std::function<Status(scene::Scene&)>& edit);
    /// The same for a value of a material.
    Status assign(scene::MaterialId material, const Source::Target& target,
                  const std::string& value);
    /// To be told when those changes have been written to the scene file.
    void setSceneText(std::string text) {
        sceneText_ = std::move(text);
        sceneYaml_.reset();
    }

    /// Scripts take one step to this time. After a load they catch up, in longer steps if that
    /// would take many. They cannot go back.
    void seek(double time);
    bool isPast(double time) const { return playedTime_ && time < *playedTime_; }

    /// The quick way to follow typing: takes the new code of these shader files, keeps all else,
    /// and draws.
    struct Swap {
        /// If false, more than code has changed, and nothing was swapped.
        bool wasPossible = false;
        /// Errors in the new code. If there are any, the old code has been put back.
        std::vector<Diagnostic> rejection;
    };
    Swap swapShaders(const std::set<Path>& changed, const std::function<bool()>& draw);

    /// What the protocol calls each node of `authored`; see `numberNodes`.
    std::map<scene::NodeId, uint32_t> nodeNumbers;

private:
    using ShaderPointer = std::shared_ptr<const shaderlab::Shader>;

    bool loadWith(const Files& files);
    bool loadWithoutStrayValues();
    ShaderPointer swappableShader(const Path& file) const;
    void replaceShader(const ShaderPointer& old, const ShaderPointer& replacement);

    session::DrawOptions options_;
    Source::Values values_;
    std::shared_ptr<device::Device> device_;
    Diagnostics diagnostics_;
    std::vector<Diagnostic> strayWarnings_;
    std::vector<import::YamlPath> strayValues_;
    std::optional<session::Session> session_;
    scene::Scene authored_;
    import::BaseNames<scene::Node> inheritedNodes_;
    import::BaseNames<scene::Material> inheritedMaterials_;
    std::string sceneText_;
    std::optional<save::YamlText> sceneYaml_;
    std::string textAsLoaded_;          ///< Without the stray values.
    std::optional<double> playedTime_;  ///< Up to which scripts have run.
    std::map<scene::ScriptId, std::vector<script::FieldForm>> fields_;
    int swapCount_ = 0;
};

/// Whether `after` has errors in a file that had none `before`.
bool hasNewErrors(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after);

}  // namespace shadekiln::workbench
