// Names and numbers shared by the video RTL.
package cpc_pkg;
  // The five CRTCs fitted to CPCs. Types 3 and 4 are ASICs that hold the Gate Array too.
  typedef enum logic [2:0] {
    Hd6845s  = 3'd0,
    Um6845r  = 3'd1,
    Mc6845   = 3'd2,
    PlusAsic = 3'd3,
    PreAsic  = 3'd4
  } crtc_type_e;

  function automatic logic is_asic(input logic [2:0] crtc_type);
    is_asic = crtc_type == cpc_pkg::PlusAsic || crtc_type == cpc_pkg::PreAsic;  // Yosys needs the prefix
  endfunction

  // Hardware colour number to {red, green, blue}: 0 off, 1 half, 2 full.
  function automatic logic [5:0] gun_levels(input logic [4:0] colour);
    case (colour)
      5'd20:        gun_levels = {2'd0, 2'd0, 2'd0};
      5'd4, 5'd16:  gun_levels = {2'd0, 2'd0, 2'd1};
      5'd21:        gun_levels = {2'd0, 2'd0, 2'd2};
      5'd28:        gun_levels = {2'd1, 2'd0, 2'd0};
      5'd24:        gun_levels = {2'd1, 2'd0, 2'd1};
      5'd29:        gun_levels = {2'd1, 2'd0, 2'd2};
      5'd12:        gun_levels = {2'd2, 2'd0, 2'd0};
      5'd5, 5'd8:   gun_levels = {2'd2, 2'd0, 2'd1};
      5'd13:        gun_levels = {2'd2, 2'd0, 2'd2};
      5'd22:        gun_levels = {2'd0, 2'd1, 2'd0};
      5'd6:         gun_levels = {2'd0, 2'd1, 2'd1};
      5'd23:        gun_levels = {2'd0, 2'd1, 2'd2};
      5'd30:        gun_levels = {2'd1, 2'd1, 2'd0};
      5'd0, 5'd1:   gun_levels = {2'd1, 2'd1, 2'd1};
      5'd31:        gun_levels = {2'd1, 2'd1, 2'd2};
      5'd14:        gun_levels = {2'd2, 2'd1, 2'd0};
      5'd7:         gun_levels = {2'd2, 2'd1, 2'd1};
      5'd15:        gun_levels = {2'd2, 2'd1, 2'd2};
      5'd18:        gun_levels = {2'd0, 2'd2, 2'd0};
      5'd2, 5'd17:  gun_levels = {2'd0, 2'd2, 2'd1};
      5'd19:        gun_levels = {2'd0, 2'd2, 2'd2};
      5'd26:        gun_levels = {2'd1, 2'd2, 2'd0};
      5'd25:        gun_levels = {2'd1, 2'd2, 2'd1};
      5'd27:        gun_levels = {2'd1, 2'd2, 2'd2};
      5'd10:        gun_levels = {2'd2, 2'd2, 2'd0};
      5'd3, 5'd9:   gun_levels = {2'd2, 2'd2, 2'd1};
      default:      gun_levels = {2'd2, 2'd2, 2'd2};  // 11
    endcase
  endfunction
endpackage
