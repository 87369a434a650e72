#pragma once

#include <map>
#include <vector>

#include "compiler/hlsl/watcher.h"
#include "engine/debug/editing.h"
#include "engine/debug/results.h"

namespace shadekiln::debug {

/// Up to four components of an event.
struct Record {
    uint32_t site = 0;
    std::array<uint32_t, 4> words{};
};

/// Makes each stage count its records as it runs, and keep one: that
/// whose number arrives at `slicePort`. So one program gives any part of a trace.
class Recorder final : public hlsl::Watcher {
public:
    struct Registers {
        Register count;
        Register site;
        std::array<Register, 4> words;
    };

    explicit Recorder(std::optional<Focus> focus) : focus_(std::move(focus)) {}

    static ir::Port slicePort();

    void see(const hlsl::Event& event, ir::ShaderStage stage, ir::Builder& builder) override;
    bool wantsExpressions() const override { return focus_.has_value(); }

    /// For each stage that has any of the user's code.
    const std::map<ir::ShaderStage, Registers>& registers() const { return registers_; }

    /// `isCut` says that more records followed.
    Trace toTrace(std::span<const Record> records, bool isCut);

private:
    struct Site {
        size_t event = 0;
        size_t firstValue = 0;
    };

    std::shared_ptr<const SourceLine> lineAt(Location location);

    std::optional<Focus> focus_;
    std::vector<hlsl::Event> events_;
    std::vector<Site> sites_;
    std::map<ir::ShaderStage, Registers> registers_;
    std::map<std::pair<const SourceFile*, int>, std::shared_ptr<const SourceLine>> lines_;
};

NumberKind numberKindOf(const hlsl::Event& event);

}  // namespace shadekiln::debug
