#include "compiler/shaderlab/linkage.h"

#include <algorithm>

namespace shadekiln::shaderlab {

Varyings varyingsReadBy(const ir::Function& fragment, const hlsl::StageSummary& summary) {
    Varyings read = summary.inputs;
    std::erase_if(read, [&](const hlsl::SignatureElement& input) {
        return input.semantic.starts_with("SV_") ||
               std::ranges::count(fragment.inputs, input.semantic, &ir::Port::semantic) == 0;
    });
    return read;
}

void checkLinkage(const Varyings& written, const Varyings& read, Platform platform,
                  Diagnostics& diagnostics) {
    const bool isStrict = infoOf(platform).linksByType;
    for (const hlsl::SignatureElement& input : read) {
        if (!input.location.isInUserFile()) continue;
        const auto output =
            std::ranges::find(written, input.semantic, &hlsl::SignatureElement::semantic);
        if (output == written.end()) {
            diagnostics.report(
                isStrict ? Severity::Rejection : Severity::Warning, input.location,
                "stage-mismatch",
                "the fragment input {} is not written by the vertex shader; give both "
                "stages the same struct",
                input.semantic);
        } else if (isStrict &&
                   (output->components != input.components || output->isFloat != input.isFloat)) {
            diagnostics.report(
                Severity::Rejection, input.location, "stage-mismatch",
                "the fragment input {} is mismatching the vertex shader output type, "
                "which {} does not allow; give both stages the same struct",
                input.semantic, infoOf(platform).title);
        }
    }
}

}  // namespace shadekiln::shaderlab
