// The CPC's video hardware: CRTC and Gate Array on one clock.
//
// A clock covers PixelsPerClock ticks of 16 MHz (1, 2, 4, 8 or 16), and the behaviour is the same at each.
// Bit or byte n of a lane vector belongs to the clock's nth tick. The picture, sync and interrupt outputs
// are registers: after an edge they hold what the ticks before it produced.
module video_top #(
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
  input  logic                        a9_i,
  input  logic                        a8_i,
  input  logic [7:0]                  data_i,
  output logic [7:0]                  data_o,          // &FF unless the CRTC is being read
  output logic                        int_no,

  // RAM. With 8-bit RAM, use CCLK as A0 and give both halves the same byte.
  output logic [PixelsPerClock-1:0]   cclk_o,
  output logic [15:1]                 video_address_o,
  input  logic [15:0]                 video_data_i,    // {odd byte, even byte}

  // The CRTC's pins. The PPI reads VSYNC.
  output logic [13:0]                 ma_o,
  output logic [4:0]                  ra_o,
  output logic [1:0]                  de_o,            // {odd byte, even byte}
  output logic                        hsync_o,
  output logic                        vsync_o,

  // Monitor
  output logic [8*PixelsPerClock-1:0] rgb_o,           // a byte a pixel: {00, red, green, blue}
  output logic                        sync_no
);
  logic [3:0] tick;
  logic [15:0] covers;
  logic ga_write, crtc_strobe, acknowledge;

  assign video_address_o = {ma_o[13:12], ra_o[2:0], ma_o[9:0]};

  sequencer #(.PixelsPerClock(PixelsPerClock)) u_sequencer (
    .clk_i, .rst_ni, .tick_o(tick), .covers_o(covers), .phi_no, .cclk_o, .ready_o
  );

  port_decoder #(.PixelsPerClock(PixelsPerClock)) u_port_decoder (
    .clk_i, .rst_ni, .crtc_type_i, .covers_i(covers), .iorq_ni, .m1_ni, .a15_i, .a14_i,
    .ga_write_o(ga_write), .crtc_strobe_o(crtc_strobe), .acknowledge_o(acknowledge)
  );

  crtc u_crtc (
    .clk_i, .rst_ni, .type_i(crtc_type_i), .char_en_i(covers[15]),
    .cs_ni(a14_i), .e_i(crtc_strobe), .rw_i(a9_i), .rs_i(a8_i), .data_i, .data_o,
    .ma_o, .ra_o, .de_o, .hsync_o, .vsync_o
  );

  gate_array #(.PixelsPerClock(PixelsPerClock)) u_gate_array (
    .clk_i, .rst_ni, .crtc_type_i, .tick_i(tick), .char_end_i(covers[15]),
    .write_i(ga_write), .data_i, .acknowledge_i(acknowledge), .int_no,
    .hsync_i(hsync_o), .vsync_i(vsync_o), .de_i(de_o), .video_data_i, .rgb_o, .sync_no
  );
endmodule
