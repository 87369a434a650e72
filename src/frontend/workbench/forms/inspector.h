#pragma once

#include "frontend/workbench/forms/form.h"
#include "frontend/workbench/wire/calls.h"

namespace shadekiln::workbench {

/// The form of the selection, and the protocol's calls on it.
class Inspector {
public:
    explicit Inspector(Editor& editor) : editor_(editor), document_(editor.document()) {}

    void addCalls(Calls& calls);
    Json describe() const;
    /// Rises whenever an id may come to mean another field or group.
    uint64_t formNumber();

private:
    using Subject = std::pair<Selection, uint64_t>;

    Subject subject() const { return {editor_.selection, document_.arrangement()}; }
    /// Refuses a call that names another form than the present one.
    Status checkForm(const Call& call);
    Form formOf(const SceneText& text) const;
    /// Hands `use` a field of the present load.
    Status withField(const std::string& id,
                     const std::function<Status(const Field&, const SceneText&)>& use);
    Status set(const std::string& id, const Json& value, Gesture gesture);
    Status setOnStage(const Field& field, const Json& value, Gesture gesture);
    Status reset(const std::string& id);
    Status removeGroup(const std::string& id);
    Result<Json> preview(Call& call);

    Editor& editor_;
    Document& document_;
    Subject numbered_;
    uint64_t formNumber_ = 0;
};

}  // namespace shadekiln::workbench
