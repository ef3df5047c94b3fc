// Turns the Z80's I/O cycles into strobes for the Gate Array and the CRTC.
// The decoding is partial and ignores /RD and /WR, as on the CPC.
module port_decoder #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic [2:0]                crtc_type_i,
  input  logic [15:0]               covers_i,
  input  logic [PixelsPerClock-1:0] iorq_ni,
  input  logic                      m1_ni,
  input  logic                      a15_i,
  input  logic                      a14_i,
  output logic                      ga_write_o,
  output logic                      crtc_strobe_o,  // the 6845's E: one clock for each I/O cycle
  output logic                      acknowledge_o   // of an interrupt
);
  // The Plus changes an ink at tick 4, so it cannot wait for tick 5 to take it.
  logic [3:0] ga_tick, crtc_tick;
  assign ga_tick   = crtc_type_i == cpc_pkg::PlusAsic ? 4'd3 : 4'd5;
  assign crtc_tick = cpc_pkg::is_asic(crtc_type_i) ? 4'd0 : 4'd5;

  // Bit n: an I/O cycle is under way at tick n, if this clock covers it.
  logic [15:0] io;
  assign io = m1_ni ? {(16 / PixelsPerClock){~iorq_ni}} & covers_i : 16'd0;

  logic crtc_was_selected_q;

  assign ga_write_o    = io[ga_tick] && !a15_i && a14_i;
  assign crtc_strobe_o = io[crtc_tick] && !a14_i && !crtc_was_selected_q;
  assign acknowledge_o = !m1_ni && !(&iorq_ni);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) crtc_was_selected_q <= 1'b0;
    else if (covers_i[crtc_tick]) crtc_was_selected_q <= io[crtc_tick] && !a14_i;
  end
endmodule
