// The CPC's video hardware: CRTC and Gate Array on one clock.
//
// A clock covers PixelsPerClock ticks of 16 MHz (1, 2, 4, 8 or 16), and the behaviour is the same at each.
// Bit or byte n of a lane vector belongs to the clock's nth tick. The picture, sync and interrupt outputs
// are registers: after an edge they hold what the ticks before it produced.
//
// video_core has two things more: A13, which hurries one write on type 3, and composite sync for every tick.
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
  output logic                        sync_no          // at the clock's last tick
);
  logic [PixelsPerClock-1:0] sync_n;
  assign sync_no = 1'(sync_n >> (PixelsPerClock - 1));

  video_core #(.PixelsPerClock(PixelsPerClock)) u_core (.a13_i(1'b1), .sync_no(sync_n), .*);
endmodule
