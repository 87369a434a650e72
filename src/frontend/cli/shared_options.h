#pragma once

#include "base/shard.h"
#include "engine/session/cube_files.h"
#include "engine/session/session.h"
#include "frontend/cli/command.h"

/// The options that several commands have.
namespace shadekiln::cli {

/// --project, -I and --color-space.
void addProjectOptions(Command& command, std::optional<Path>& project,
                       std::vector<Path>& includeFolders,
                       std::optional<scene::ColorSpace>& colorSpace);
/// --unity and --pipeline.
void addUnityOptions(Command& command, std::optional<UnityVersion>& version,
                     bool& forcesBuiltInPipeline);
/// The options above, INPUT, and the options that change a material.
void addSourceOptions(Command& command, session::SourceOptions& options);
/// The source options, the stage, and the options that change a scene.
void addSceneOptions(Command& command, session::SourceOptions& options);
/// The scene options, the device, the time and the camera.
void addDrawOptions(Command& command, session::DrawOptions& options);
/// The draw options, --size and --image.
void addPictureOptions(Command& command, session::DrawOptions& options);

void addThreadsOption(Command& command, Host& host);
/// Gives the host the disk cache, unless --no-cache is given.
void addCacheOption(Command& command, Host& host);

Option outputOption(Path& output, std::string help);
/// --format text|json
Option jsonOption(bool& json);
Option shardOption(Shard& shard);

Choices<session::CubeFileLayout> cubeLayoutChoices();

}  // namespace shadekiln::cli
