// The CPC's video hardware: CRTC and Gate Array on one clock.
//
// A clock covers PixelsPerClock ticks of 16 MHz (1, 2, 4, 8 or 16), and the behaviour is the same at each.
// Bit or byte n of a lane vector belongs to the clock's nth tick. The picture, sync and interrupt outputs
// are registers: after an edge they hold what the ticks before it produced.
module video_core #(
  parameter int PixelsPerClock = 1
) (
  input  logic                        clk_i,
  input  logic                        rst_ni,
  input  logic [2:0]                  crtc_type_i,     // 0 to 4; a strap

  // Z80
  output logic [PixelsPerClock-1:0]   phi_no,
  output logic [PixelsPerClock-1:0]   ready_o,
  input  logic [PixelsPerClock-1:0]   iorq_ni,
  input  logic                        m1_ni,
  input  logic                        a15_i,
  input  logic                        a14_i,
  input  logic                        a13_i,
  input  logic                        a9_i,
  input  logic                        a8_i,
  input  logic [7:0]                  data_i,
  output logic [7:0]                  data_o,          // &FF unless the CRTC is being read
  output logic                        int_no,

  // RAM. With 8-bit RAM, use CCLK as A0 and give both halves the same byte.
  output logic [PixelsPerClock-1:0]   cclk_o,
  output logic [15:1]                 video_address_o, // follows a write within its clock
  input  logic [15:0]                 video_data_i,    // {odd byte, even byte}

  // The CRTC's pins. The PPI reads VSYNC.
  output logic [13:0]                 ma_o,
  output logic [4:0]                  ra_o,
  output logic [1:0]                  de_o,            // {odd byte, even byte}
  output logic                        hsync_o,
  output logic                        vsync_o,

  // Monitor
  output logic [8*PixelsPerClock-1:0] rgb_o,           // a byte a pixel: {00, red, green, blue}
  output logic [PixelsPerClock-1:0]   sync_no
);
  logic [3:0] tick;
  logic [15:0] covers;
  logic ga_write, crtc_strobe, crtc_early, acknowledge;
  logic [4:0] crtc_index, ra_now;
  logic [1:0] de_now;
  logic hsync_now, vsync_now, hsync_dips;
  logic [PixelsPerClock-1:0] hsync, vsync;

  // RA4-3 reach no address pin (20.2).
  logic [1:0] unused_ra;
  assign unused_ra       = ra_now[4:3];
  assign video_address_o = {ma_o[13:12], ra_now[2:0], ma_o[9:0]};

  sequencer #(.PixelsPerClock(PixelsPerClock)) u_sequencer (
    .clk_i, .rst_ni, .tick_o(tick), .covers_o(covers), .phi_no, .cclk_o, .ready_o
  );

  port_decoder #(.PixelsPerClock(PixelsPerClock)) u_port_decoder (
    .clk_i, .rst_ni, .crtc_type_i, .covers_i(covers), .iorq_ni, .m1_ni, .a15_i, .a14_i, .a13_i, .a9_i, .a8_i,
    .crtc_index_i(crtc_index), .ga_write_o(ga_write), .crtc_strobe_o(crtc_strobe), .crtc_early_o(crtc_early),
    .acknowledge_o(acknowledge)
  );

  crtc_core u_crtc (
    .clk_i, .rst_ni, .type_i(crtc_type_i), .char_en_i(covers[15]),
    .cs_ni(a14_i), .e_i(crtc_strobe), .early_i(crtc_early), .rw_i(a9_i), .rs_i(a8_i), .data_i, .data_o,
    .index_o(crtc_index), .ma_o, .ra_o, .de_o, .hsync_o, .vsync_o, .ra_now_o(ra_now), .de_now_o(de_now),
    .hsync_now_o(hsync_now), .vsync_now_o(vsync_now), .hsync_dips_o(hsync_dips)
  );

  // The ticks at which each type's sync pins move.
  logic [3:0] hsync_rise, hsync_fall, hsync_late_rise, vsync_edge;
  always_comb begin
    case (crtc_type_i)
      cpc_pkg::Hd6845s:  {hsync_rise, hsync_fall, hsync_late_rise, vsync_edge} = {4'd3, 4'd2, 4'd7, 4'd3};
      cpc_pkg::Um6845r:  {hsync_rise, hsync_fall, hsync_late_rise, vsync_edge} = {4'd4, 4'd3, 4'd7, 4'd4};
      cpc_pkg::Mc6845:   {hsync_rise, hsync_fall, hsync_late_rise, vsync_edge} = {4'd2, 4'd2, 4'd6, 4'd3};
      cpc_pkg::PlusAsic: {hsync_rise, hsync_fall, hsync_late_rise, vsync_edge} = {4'd0, 4'd0, 4'd7, 4'd0};
      default:           {hsync_rise, hsync_fall, hsync_late_rise, vsync_edge} = {4'd1, 4'd0, 4'd7, 4'd0};
    endcase
  end

  sync_pin #(.PixelsPerClock(PixelsPerClock)) u_hsync_pin (
    .clk_i, .rst_ni, .tick_i(tick), .rise_tick_i(hsync_rise), .fall_tick_i(hsync_fall),
    .late_rise_tick_i(hsync_late_rise), .level_i(crtc_early ? hsync_now : hsync_o), .late_level_i(hsync_now),
    .dips_i(hsync_dips), .pin_o(hsync)
  );

  sync_pin #(.PixelsPerClock(PixelsPerClock)) u_vsync_pin (
    .clk_i, .rst_ni, .tick_i(tick), .rise_tick_i(vsync_edge), .fall_tick_i(vsync_edge),
    .late_rise_tick_i(4'd7), .level_i(crtc_early ? vsync_now : vsync_o), .late_level_i(vsync_now),
    .dips_i(1'b0), .pin_o(vsync)
  );

  gate_array #(.PixelsPerClock(PixelsPerClock)) u_gate_array (
    .clk_i, .rst_ni, .crtc_type_i, .tick_i(tick), .char_end_i(covers[15]),
    .write_i(ga_write), .data_i, .acknowledge_i(acknowledge), .int_no,
    .hsync_i(hsync), .vsync_i(vsync), .de_i(de_now), .video_data_i, .rgb_o, .sync_no
  );
endmodule
