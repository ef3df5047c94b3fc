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
    ImGui::GetStyle().Colors[ImGuiCol_PopupBg].w = 1;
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
    switch (event.type) {
    case SDL_MOUSEMOTION:
        changes_.push_back({[to = event.motion](ImGuiIO& io) { io.MousePos = ImVec2(to.x, to.y); }});
        break;
    case SDL_MOUSEWHEEL:
        changes_.push_back({[notches = event.wheel.y](ImGuiIO& io) { io.MouseWheel += notches; }});
        break;
    case SDL_TEXTINPUT:
        changes_.push_back({[input = event.text](ImGuiIO& io) { io.AddInputCharactersUTF8(input.text); }});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const SDL_MouseButtonEvent button = event.button;
        if (button.button != SDL_BUTTON_LEFT && button.button != SDL_BUTTON_RIGHT) break;
        const auto follow = [button](ImGuiIO& io) {
            io.MousePos = ImVec2(button.x, button.y);
            io.MouseDown[button.button == SDL_BUTTON_LEFT ? 0 : 1] = button.type == SDL_MOUSEBUTTONDOWN;
        };
        changes_.push_back({follow, event.type == SDL_MOUSEBUTTONDOWN});
        break;
    }
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const SDL_KeyboardEvent key = event.key;
        const auto follow = [key](ImGuiIO& io) {
            io.KeysDown[key.keysym.scancode] = key.type == SDL_KEYDOWN;
            io.KeyShift = (key.keysym.mod & KMOD_SHIFT) != 0;
        };
        const bool is_imguis = std::ranges::count(ImGui::GetIO().KeyMap, key.keysym.scancode) > 0;
        if (key.repeat == 0) changes_.push_back({follow, is_imguis && event.type == SDL_KEYDOWN});
        break;
    }
    default: break;
    }
}

void ImguiLayer::make_changes() {
    for (bool is_first = true; !changes_.empty(); is_first = false) {
        const bool is_press = changes_.front().is_press;
        if (is_press && !is_first) return;
        changes_.front().make(ImGui::GetIO());
        changes_.pop_front();
        if (is_press) return;
    }
}

void ImguiLayer::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    const auto now = std::chrono::steady_clock::now();
    io.DeltaTime =
        std::max(std::chrono::duration<float>{now - std::exchange(last_frame_, now)}.count(), 1e-4F);
    io.DisplaySize = ImVec2(window_.size().width, window_.size().height);
    make_changes();
    ImGui::NewFrame();
}

void ImguiLayer::draw() {
    ImGui::Render();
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
