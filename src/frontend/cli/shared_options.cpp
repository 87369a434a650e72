#include "frontend/cli/shared_options.h"

#include "base/text.h"

namespace shadekiln::cli {
namespace {

constexpr std::string_view kSubjectGroup = "For a shader or a material";

Option& addSubjectOption(Command& command, Option option) {
    option.group = kSubjectGroup;
    return command.add(std::move(option));
}

Option assignmentOption(const char* name, std::string_view form,
                        std::vector<import::Assignment>& target, std::string help) {
    const bool namesMaterial = form.starts_with('[');
    const auto parse = [&target, form, namesMaterial](std::string_view text) -> Status {
        const size_t equals = text.find('=');
        if (equals == std::string_view::npos || equals == 0)
            return makeError("usage", fmt::format("expected {}, not {}", form, text));
        const std::string_view left = trim(text.substr(0, equals));
        // No property has a dot in its name.
        const size_t dot = namesMaterial ? left.rfind('.') : std::string_view::npos;
        target.push_back({std::string(left.substr(dot + 1)),
                          std::string(trim(text.substr(equals + 1))),
                          std::string(left.substr(0, dot == std::string_view::npos ? 0 : dot))});
        return {};
    };
    return {name, std::string(form), std::move(help), parse, Values::Repeated};
}

Option pressOption(std::vector<script::KeyPress>& presses) {
    constexpr std::string_view kForm = "KEY[:FROM-TO]";
    const auto parse = [&presses, kForm](std::string_view text) -> Status {
        const size_t colon = text.find(':');
        script::KeyPress& press =
            presses.emplace_back(script::KeyPress{std::string(text.substr(0, colon))});
        if (colon == std::string_view::npos) return {};
        const std::vector<std::string_view> times = split(text.substr(colon + 1), "-");
        const std::optional<double> from = times.size() == 2 ? parseNumber(times[0]) : std::nullopt;
        const std::optional<double> to = from ? parseNumber(times[1]) : std::nullopt;
        if (!to || *to <= *from)
            return makeError("usage",
                             fmt::format("expected {}, such as W:0.5-2, not {}", kForm, text));
        press.from = *from;
        press.to = *to;
        return {};
    };
    return {"--press", std::string(kForm),
            "Hold a key for the scripts, throughout or between two times", parse, Values::Repeated};
}

Status checkSubjectOptions(const Command& command, const Given& given, const Path& input) {
    const std::optional<stage::InputKind> kind = stage::inputKindOf(input);
    if (kind != stage::InputKind::SceneFile && kind != stage::InputKind::UnityScene) return {};
    for (const Option& option : command.options) {
        if (option.group != kSubjectGroup || !given.contains(option.name)) continue;
        return makeError(
            "usage",
            fmt::format("{} applies to a shader or a material, not to a scene", option.name));
    }
    return {};
}

void addDeviceOptions(Command& command, session::DrawOptions& options) {
    const Choices<session::DeviceKind> devices{{"cpu", session::DeviceKind::Cpu},
                                               {"vulkan", session::DeviceKind::Vulkan}};
    command.add(choiceOption("--device", devices, options.device,
                             "What draws the picture; cpu by default"));
    addThreadsOption(command, options.source.host);
    const Choices<cpu::InstructionSet> sets{{"avx512", cpu::InstructionSet::Avx512},
                                            {"avx2", cpu::InstructionSet::Avx2},
                                            {"portable", cpu::InstructionSet::Portable}};
    command.add(choiceOption("--instruction-set", sets, options.cpu.instructionSet,
                             "For the CPU device; by default the best available"));
}

}  // namespace

void addProjectOptions(Command& command, std::optional<Path>& project,
                       std::vector<Path>& includeFolders,
                       std::optional<scene::ColorSpace>& colorSpace) {
    command.add(folderOption(
        "--project", "DIR", [&project](const Path& folder) { project = folder; },
        "Where to find shaders by name, and assets"));
    command
        .add(folderOption(
            "-I", "DIR",
            [&includeFolders](const Path& folder) { includeFolders.push_back(folder); },
            "Look for includes here first, and let links lead here"))
        .values = Values::Repeated;
    const Choices<scene::ColorSpace> spaces{{"gamma", scene::ColorSpace::Gamma},
                                            {"linear", scene::ColorSpace::Linear}};
    command.add(choiceOption("--color-space", spaces, colorSpace, "In place of the input's"));
}

void addUnityOptions(Command& command, std::optional<UnityVersion>& version,
                     bool& forcesBuiltInPipeline) {
    const auto parse = [&version](const std::string& text) -> Status {
        version = UnityVersion::parse(text);
        if (version) return {};
        return makeError("usage", "expected a version such as 2019.4 or 6000.0, not " + text);
    };
    command.add({"--unity", "VERSION",
                 "The version of Unity to follow; by default the project's, else " +
                     toString(kDefaultUnityVersion),
                 parse});
    command.add(choiceOption("--pipeline", Choices<bool>{{"built-in", true}}, forcesBuiltInPipeline,
                             "Use it even if the project's settings name URP or HDRP"));
}

void addSourceOptions(Command& command, session::SourceOptions& options) {
    stage::InputOptions& loading = options.loading;
    command.add(
        textOption("INPUT", "", options.input, "A .shader, .mat, .prefab, .unity or .yaml file"));
    addProjectOptions(command, options.project, options.includeFolders, loading.colorSpace);
    addUnityOptions(command, options.unityVersion, loading.forcesBuiltInPipeline);
    addCacheOption(command, options.host);
    command.add(
        assignmentOption("--set", "[MATERIAL.]NAME=VALUE", loading.overrides.properties,
                         "Set a property to a number, r,g,b[,a], #rrggbb or an image file; or a "
                         "texture's NAME.tiling, .offset, .wrap or .filter"));
    addSubjectOption(
        command, repeatedOption("--keyword", "K", loading.overrides.keywords, "Turn a keyword on"));
    command.validate = [&input = options.input](const Command& parsed, const Given& given) {
        return checkSubjectOptions(parsed, given, input);
    };
}

void addSceneOptions(Command& command, session::SourceOptions& options) {
    stage::InputOptions& loading = options.loading;
    addSourceOptions(command, options);
    command.add(numberOption("--msaa", wholeNumber(0, 64), loading.overrides.antiAliasing,
                             "Samples for each pixel; more than 1 is drawn with 4"));
    command.add(assignmentOption("--global", "NAME=VALUE", loading.overrides.globals,
                                 "Set a value for all shaders"));
    command.add(flagOption("--no-scripts", loading.overrides.stopsScripts,
                           "Run none of the scene's C# scripts"));
    addSubjectOption(command,
                     textOption("--mesh", "MESH", loading.mesh,
                                "sphere, cube, capsule, cylinder, plane, quad or a model file"));
    const Choices<stage::StageKind> stages{{"studio", stage::StageKind::Studio},
                                           {"empty", stage::StageKind::Empty},
                                           {"thumbnail", stage::StageKind::Thumbnail},
                                           {"sky-thumbnail", stage::StageKind::SkyThumbnail}};
    addSubjectOption(command, choiceOption("--stage", stages, loading.stage,
                                           "What surrounds the object; studio by default"));
}

void addDrawOptions(Command& command, session::DrawOptions& options) {
    addSceneOptions(command, options.source);
    addDeviceOptions(command, options);
    command.add(numberOption("--time", {"SECONDS", 1, 0}, options.clock.time,
                             "The moment to draw; 0 by default"));
    command.add(pressOption(options.presses));
    command.add(textOption("--camera", "NAME", options.camera,
                           "In place of the first camera without a target"));
}

void addPictureOptions(Command& command, session::DrawOptions& options) {
    addDrawOptions(command, options);
    command.add(numbersOption(
        "--size", {"WxH", 2, 1, image::kMaxSize, true},
        [&options](const std::vector<double>& n) { options.size = glm::ivec2(n[0], n[1]); },
        "512x512 by default"));
    addSubjectOption(command, textOption("--image", "FILE", options.source.loading.picture,
                                         "Apply it to this picture as an image effect"))
        .excludes = {"--mesh", "--stage"};
}

void addThreadsOption(Command& command, Host& host) {
    command.add(numbersOption(
        "--threads", wholeNumber(1, session::kMaxThreads),
        [&host](const std::vector<double>& n) { host.threads = Threads(static_cast<int>(n[0])); },
        "By default, one for each core"));
    command.host = &host;
}

void addCacheOption(Command& command, Host& host) {
    command.add({"--no-cache", "", "Neither read nor write the disk cache",
                 [](const std::string&) { return Status(); }, Values::None});
    command.host = &host;
    command.usesCache = true;
}

Option outputOption(Path& output, std::string help) {
    Option option = textOption("-o,--output", "OUT", output, std::move(help));
    option.required = true;
    return option;
}

Option jsonOption(bool& json) {
    return choiceOption("--format", Choices<bool>{{"text", false}, {"json", true}}, json,
                        "text by default");
}

Option shardOption(Shard& shard) {
    const auto parse = [&shard](const std::string& text) -> Status {
        const std::optional<Shard> parsed = Shard::parse(text);
        if (!parsed) return makeError("usage", "expected K/N with K from 1 to N, not " + text);
        shard = *parsed;
        return {};
    };
    return {"--shard", "K/N", "Do only the Kth of N parts", parse};
}

Choices<session::CubeFileLayout> cubeLayoutChoices() {
    return {{"strip", session::CubeFileLayout::Strip},
            {"cross", session::CubeFileLayout::Cross},
            {"faces", session::CubeFileLayout::Faces},
            {"panorama", session::CubeFileLayout::Panorama},
            {"sphereMap", session::CubeFileLayout::SphereMap}};
}

}  // namespace shadekiln::cli
