#include "viewer/imgui_layer.hpp"

#include <SDL.h>
#include <imgui.h>

#include <utility>

namespace tribeam {

ImguiLayer::ImguiLayer(const Window& window) : window_{window} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    for (const auto& [key, code] : {std::pair{ImGuiKey_LeftArrow, SDL_SCANCODE_LEFT},
                                    {ImGuiKey_RightArrow, SDL_SCANCODE_RIGHT},
                                    {ImGuiKey_Home, SDL_SCANCODE_HOME},
                                    {ImGuiKey_End, SDL_SCANCODE_END},
                                    {ImGuiKey_Delete, SDL_SCANCODE_DELETE},
                                    {ImGuiKey_Backspace, SDL_SCANCODE_BACKSPACE},
                                    {ImGuiKey_Enter, SDL_SCANCODE_RETURN},
                                    {ImGuiKey_KeyPadEnter, SDL_SCANCODE_KP_ENTER},
                                    {ImGuiKey_Escape, SDL_SCANCODE_ESCAPE}}) {
        io.KeyMap[key] = code;
    }
    unsigned char* pixels = nullptr;
    Size size;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    font_ = {SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                               size.width, size.height),
             SDL_DestroyTexture};
    SDL_UpdateTexture(font_.get(), nullptr, pixels, 4 * size.width);
    SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
    io.Fonts->SetTexID(font_.get());
}

ImguiLayer::~ImguiLayer() {
    ImGui::DestroyContext();
}

void ImguiLayer::take(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto follow = [&](bool& is_down, bool pressed) {
        if (pressed) is_down = true;
        if (!pressed) releases_.push_back(&is_down);
    };
    switch (event.type) {
    case SDL_MOUSEMOTION: io.MousePos = ImVec2(event.motion.x, event.motion.y); break;
    case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.y; break;
    case SDL_TEXTINPUT: io.AddInputCharactersUTF8(event.text.text); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT)
            follow(io.MouseDown[0], event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: follow(io.KeysDown[event.key.keysym.scancode], event.type == SDL_KEYDOWN); break;
    default: break;
    }
}

void ImguiLayer::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime =
        std::max(std::chrono::duration<float>{now - std::exchange(last_frame_, now)}.count(), 1e-4F);
    io.DisplaySize = ImVec2(window_.size().width, window_.size().height);
    ImGui::NewFrame();
}

void ImguiLayer::draw() {
    ImGui::Render();
    for (bool* is_down : std::exchange(releases_, {})) *is_down = false;
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4& clip = command.ClipRect;
            const SDL_Rect box{static_cast<int>(clip.x), static_cast<int>(clip.y),
                               static_cast<int>(clip.z - clip.x), static_cast<int>(clip.w - clip.y)};
            const ImDrawVert& first = list.VtxBuffer[0];
            constexpr int stride = sizeof(ImDrawVert);
            SDL_RenderSetClipRect(window_.renderer(), &box);
            SDL_RenderGeometryRaw(window_.renderer(), static_cast<SDL_Texture*>(command.GetTexID()),
                                  &first.pos.x, stride, reinterpret_cast<const SDL_Color*>(&first.col),
                                  stride, &first.uv.x, stride, list.VtxBuffer.Size,
                                  list.IdxBuffer.Data + command.IdxOffset, command.ElemCount,
                                  sizeof(ImDrawIdx));
        }
    }
    SDL_RenderSetClipRect(window_.renderer(), nullptr);
}

bool ImguiLayer::wants_keys() {
    return ImGui::GetIO().WantTextInput;
}

}  // namespace tribeam
